// What a notice says, and where it leads.
import type { Notice, NoticeKind, TournamentNews } from '../../../core/protocol/generated/wire';
import { pathOf, wordingOf } from '../../../core/protocol/notices';
import type { IconName } from '../../../core/ui';
import { nameOf } from '../../../shared/remote-game/record';
import { t } from './messages';

const ICONS = {
  gameStarted: 'play',
  yourMove: 'piece',
  deadlineNear: 'clock',
  gameEnded: 'flag',
  offered: 'draw',
  challenged: 'challenge',
  challengeDeclined: 'close',
  challengeExpired: 'calendar',
  friendRequest: 'personAdd',
  friendAccepted: 'people',
  reported: 'warning',
} satisfies Record<Exclude<NoticeKind['type'], 'tournament'>, IconName>;

const TOURNAMENT_ICONS = {
  startsSoon: 'clock',
  roundOpened: 'play',
  bye: 'pause',
  withdrawn: 'close',
  finished: 'trophy',
  cancelled: 'close',
} satisfies Record<TournamentNews['type'], IconName>;

/** A later server may have more kinds. */
export const isKnown = ({ about }: Notice): boolean => (about.type === 'tournament' ? Object.hasOwn(TOURNAMENT_ICONS, about.news.type) : Object.hasOwn(ICONS, about.type));

export function describe(notice: Notice): { text: string; path: string; icon: IconName } {
  const { about } = notice;
  return { text: t(...wordingOf(notice, nameOf)), path: pathOf(notice), icon: about.type === 'tournament' ? TOURNAMENT_ICONS[about.news.type] : ICONS[about.type] };
}
