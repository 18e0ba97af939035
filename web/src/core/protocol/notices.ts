// Which text a notice has, and where it leads. The service worker uses it too, so it needs no page.
import type english from '../../locales/en/online-notices.json';
import type { Notice, Player } from './generated/wire';

export const NOTICES_PATH = '/notices';

export function pathOf({ about }: Notice): string {
  if (about.type === 'reported') return '/admin/reports';
  if (about.type === 'tournament') return about.news.type === 'roundOpened' ? `/online/game/${about.news.game}` : `/online/tournaments/${about.tournament}`;
  if ('game' in about) return `/online/game/${about.game}`;
  if (about.type === 'challenged') return `/challenge/${about.challenge}`;
  return 'player' in about ? '/online/friends' : '/online';
}

/** A key of `online-notices.json`, and its values. */
export function wordingOf({ about, from }: Notice, nameOf: (player: Player) => string): [keyof typeof english, Record<string, string | number>] {
  const name = from ? nameOf(from) : '';
  if (about.type === 'tournament') return [`tournament.${about.news.type}`, { ...about.news, name }];
  if (about.type === 'offered') return ['offered', { name, kind: about.kind }];
  if (about.type === 'challengeExpired' && !from) return ['openChallengeExpired', {}];
  if (about.type !== 'gameEnded') return [about.type, { name }];
  const { winner, reason } = about.outcome;
  if (reason === 'aborted' && winner !== null) return [winner === about.you ? 'wonByForfeit' : 'lostByForfeit', { name }];
  const result = reason === 'aborted' ? 'aborted' : winner === null ? 'draw' : winner === about.you ? 'win' : 'loss';
  return [reason === 'timeout' && result === 'loss' ? 'lostOnTime' : 'gameEnded', { name, result }];
}
