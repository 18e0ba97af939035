import { t } from './messages';
import type { LiveState } from './state';

/** What to say of a tournament's game that was aborted: whoever was to move has forfeited it. */
export function forfeitOf({ outcome, game, you, slow }: LiveState): { unfinished: string; note: string } | undefined {
  if (outcome?.reason !== 'aborted') return undefined;
  // In a live round both may have stayed away, which only the tournament knows.
  const mayBeDouble = game.moves.length === 0 && !slow && you !== 'white';
  return {
    unfinished: t('forfeited', { who: game.turn === you ? 'you' : game.turn }),
    note: [t('noFirstMove'), mayBeDouble && t('winsIfPresent', { who: you ? 'you' : 'black' })].filter(Boolean).join(' '),
  };
}
