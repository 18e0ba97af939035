// What a notice says, and where it leads.
import type { Notice, NoticeKind } from '../../../core/protocol/generated/wire';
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
  tournament: 'calendar',
  reported: 'flag',
} satisfies Record<NoticeKind['type'], IconName>;

/** A later server may have more kinds. */
export const isKnown = ({ about }: Notice): boolean => Object.hasOwn(ICONS, about.type);

export function describe(notice: Notice): { text: string; path: string; icon: IconName } {
  return { text: t(...wordingOf(notice, nameOf)), path: pathOf(notice), icon: ICONS[notice.about.type] };
}
