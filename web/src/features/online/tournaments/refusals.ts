// The server's codes are shared with rooms and games, whose words would mislead here.
import type { ErrorCode } from '../../../core/protocol/generated/wire';
import { describeRefusal, Refusal } from '../../../core/protocol/refusal';
import { toast } from '../../../core/ui';
import { announceChange } from '../news';
import { t } from './messages';

const KEYS: Partial<Record<ErrorCode, Parameters<typeof t>[0]>> = {
  notNow: 'refused.changed',
  roomFull: 'closed.full',
  opponentUnavailable: 'refused.notTaken',
  tooManyGames: 'refused.tooManyEntered',
  tooManyRooms: 'refused.tooManyHosted',
  presetsOnly: 'refused.name',
};

export function describeTournamentRefusal(error: unknown): string {
  const key = error instanceof Refusal && Object.entries(KEYS).find(([code]) => code === error.code)?.[1];
  return key ? t(key) : describeRefusal(error);
}

/** Shows the request's refusal. Either way the tournament is read again. */
export const perform = (request: Promise<unknown>): Promise<void> => request.catch((error: unknown) => toast(describeTournamentRefusal(error), { kind: 'warning' })).then(announceChange);
