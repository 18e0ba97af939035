import type { ComponentChildren, VNode } from 'preact';
import { opposite } from '../../core/rules';
import { Button } from '../../core/ui';
import { Result } from '../game-end/Result';
import type { Plaque } from '../game-end/use-plaque';
import { sender } from './Controls';
import { forfeitOf } from './forfeit';
import type { LiveGame } from './live-game';
import { t } from './messages';
import { useTimeFor } from './play-time';
import { RatingChange } from './RatingChange';
import { toSavedGame, type Source } from './record';
import { offerOf, type LiveState } from './state';
import { useIsLive } from './use-is-live';

interface EndingProps {
  live: LiveGame;
  state: LiveState;
  source: Source;
  plaque: Plaque;
  onOpen: (game: string) => void;
  onShowPly: (ply: number) => void;
  onShare: () => void;
  /** Takes Rematch's place while that cannot be had because the opponent has left. */
  whileAway?: VNode;
  /** The button beside Rematch. In a tournament, which has no rematches, it is the only one. */
  children: ComponentChildren;
}

/** The result, the change of rating, and what can follow. */
export function Ending({ live, state, source, onOpen, whileAway, children, ...rest }: EndingProps): VNode {
  const { you, game, ratings, away, rematch } = state;
  const hasTime = useTimeFor(state);
  const saved = toSavedGame(source, state);
  const kind = 'rematch';
  const offer = you ? offerOf(state, kind) : undefined;
  const isAsked = offer !== undefined && offer.by !== you;
  const opponentIsAway = you !== null && !state.slow && away[opposite(you)] !== undefined;
  const notes = [
    !saved.result && t('aborted'),
    offer && t(isAsked ? 'rematchAsked' : 'rematchOffered'),
    you && !rematch && (hasTime ? opponentIsAway && t('opponentAway') : t(saved.result ? 'noTimeForRematch' : 'noTimeForGame')),
  ];
  const next = (): VNode | undefined => {
    if (rematch) return <Button onClick={() => onOpen(rematch)}>{t(state.slow ? 'toRematch' : 'nextGame')}</Button>;
    if (!you) return undefined;
    if (opponentIsAway && whileAway) return whileAway;
    return (
      <Button
        kind="primary"
        disabled={!hasTime || (!isAsked && (offer !== undefined || opponentIsAway))}
        onClick={sender(live, { type: isAsked ? 'accept' : 'offer', kind })}
      >
        {t(isAsked ? 'acceptRematch' : 'rematch')}
      </Button>
    );
  };
  const rating = you && ratings && (
    <>
      {t('newRating', { rating: String(ratings[you].after) })} <RatingChange {...ratings[you]} />
    </>
  );
  const result = { ...rest, saved, game, rating, viewer: you ?? undefined, isKept: you !== null && saved.result !== undefined, engineOff: useIsLive(game) };
  if (state.tournament) return <Result {...result} {...forfeitOf(state)} next={<>{children}</>} />;
  return (
    <Result
      {...result}
      note={notes.filter(Boolean).join(' ')}
      next={next()}
      other={isAsked ? <Button onClick={sender(live, { type: 'decline', kind })}>{t('decline')}</Button> : children}
    />
  );
}
