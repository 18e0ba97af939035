import type { SiteHealth } from '../../../core/protocol/generated/wire';
import { DAY_MS, MINUTE_MS } from '../../../core/time';

/** A night, with some to spare. */
const BACKUP_OVERDUE_MS = 1.5 * DAY_MS;
/** A server that has no backup makes one as it starts. */
const FIRST_BACKUP_MS = 10 * MINUTE_MS;
/** The server renews a certificate well before this. */
const CERTIFICATE_SHORT_MS = 7 * DAY_MS;

export type Concern = 'database' | 'certificateFailed' | 'certificateEnds' | 'backup' | 'bus' | 'full';

/** What needs attention, the most pressing first. */
export function concernsOf(health: SiteHealth, now: number): Concern[] {
  const backupDueAt = health.latestBackupAt === null ? health.startedAt + FIRST_BACKUP_MS : health.latestBackupAt + BACKUP_OVERDUE_MS;
  const checks: [Concern, boolean][] = [
    ['database', health.databaseFailures > 0],
    ['certificateFailed', health.certificateFailure !== null],
    ['certificateEnds', health.certificateExpiresAt !== null && health.certificateExpiresAt - now < CERTIFICATE_SHORT_MS],
    ['backup', health.makesBackups && now > backupDueAt],
    ['bus', health.busDown],
    ['full', health.full],
  ];
  return checks.filter(([, holds]) => holds).map(([concern]) => concern);
}
