import { expect, test } from 'vitest';
import type { SiteHealth } from '../../../core/protocol/generated/wire';
import { DAY_MS } from '../../../core/time';
import { concernsOf } from './concerns';

const day = (count: number): number => count * DAY_MS;

const WELL: SiteHealth = {
  version: '0.1.0',
  startedAt: day(-30),
  databaseFailures: 0,
  nodes: 1,
  busDown: false,
  full: false,
  online: 3,
  liveGames: 1,
  members: 12,
  openReports: 2,
  databaseBytes: 500_000,
  makesBackups: true,
  latestBackupAt: day(-1),
  certificateExpiresAt: day(15),
  certificateFailure: null,
};

test.each<[string, Partial<SiteHealth>, string[]]>([
  ['a site in order', {}, []],
  ['a site behind a proxy', { certificateExpiresAt: null }, []],
  ['a site in its first minute', { startedAt: -60_000, latestBackupAt: null }, []],
  ['a site on PostgreSQL', { makesBackups: false, latestBackupAt: null }, []],
  ['a site that has never been backed up', { startedAt: day(-0.1), latestBackupAt: null }, ['backup']],
  ['a missed night, even after a restart', { startedAt: day(0), latestBackupAt: day(-2) }, ['backup']],
  ['a certificate that has expired', { certificateExpiresAt: day(-1) }, ['certificateEnds']],
  [
    'everything at once',
    { full: true, busDown: true, latestBackupAt: day(-9), certificateExpiresAt: day(3), certificateFailure: 'DNS', databaseFailures: 1 },
    ['database', 'certificateFailed', 'certificateEnds', 'backup', 'bus', 'full'],
  ],
])('%s', (_, changes, concerns) => {
  expect(concernsOf({ ...WELL, ...changes }, 0)).toEqual(concerns);
});
