import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { href } from '../../core/router';
import type { Color, Game } from '../../core/rules';
import { Button, Icon, IconButton, LinkButton } from '../../core/ui';
import { resultHeadline, resultReason } from '../game-view';
import { outcomeFor, type SavedGame } from '../saved-games/saved-game';
import { t } from './messages';
import { seriesScore } from './series';
import { seriesText } from './series-text';
import { TurningPoint, useTurningPoint } from './TurningPoint';
import type { Plaque } from './use-plaque';
import './result.css';

/** A shorter game has had no time to turn. */
const LEAST_PLIES_TO_TURN = 4;
const EMBLEMS = { win: 'trophy', draw: 'draw', loss: 'piece', none: 'board' } as const;

interface ResultProps {
  /** It has no result if it was aborted, or is a record that stops short. */
  saved: SavedGame;
  game: Game;
  plaque: Plaque;
  /** The colour of the person at this device, if there is just one. */
  viewer?: Color;
  /** Whether it is among the saved games, where the review finds it. */
  isKept: boolean;
  /** The engine must not look at this game. */
  engineOff: boolean;
  /** The headline of a game without a result. */
  unfinished?: string;
  /** What became of the viewer's rating. */
  rating?: ComponentChildren;
  /** News, such as the offer of a rematch. It shows while the plaque is aside too. */
  note?: string;
  /** The button for the next thing to do. It shows while the plaque is aside too. */
  next?: VNode;
  /** A second button beside it. */
  other?: ComponentChildren;
  onShowPly: (ply: number) => void;
  onShare: () => void;
}

/** The end of a game, in the toolbar's place: a plaque over the board, or one line while that is put aside. */
export function Result({ saved, game, plaque, viewer, isKept, engineOff, unfinished, rating, note, next, other, onShowPly, onShare }: ResultProps): VNode {
  const { open, setOpen } = plaque;
  const { result } = saved;
  const face = useRef<HTMLDivElement | null>(null);
  const toggle = useRef<HTMLButtonElement | null>(null);
  const wasOpened = useRef(false);
  wasOpened.current ||= open;
  const mayTurn = result !== undefined && isKept && !engineOff && game.moves.length >= LEAST_PLIES_TO_TURN;
  const found = useTurningPoint(saved, game, mayTurn && wasOpened.current);
  useLayoutEffect(() => {
    // Whoever is typing, or has a sheet open, keeps the focus.
    if (open && !document.activeElement?.closest('input, dialog')) face.current?.focus();
  }, [open]);

  const putAside = (): void => {
    setOpen(false);
    toggle.current?.focus();
  };
  const showPly = (ply: number): void => {
    onShowPly(ply);
    putAside();
  };
  const tone = result ? outcomeFor(result, viewer ?? result.winner ?? 'white') : 'none';
  const headline = result ? resultHeadline(result, viewer) : (unfinished ?? t('unfinished'));
  const reason = result && resultReason(result, viewer);
  const score = open ? seriesScore(saved.id, result) : undefined;
  const review = isKept && game.moves.length > 0 ? href(`/review/${saved.id}`) : undefined;
  return (
    <section class="result" aria-label={t('result')} data-tone={tone} onKeyDown={({ key }) => key === 'Escape' && open && putAside()}>
      {open && (
        <div class="plaque-ground" onClick={({ target, currentTarget }) => target === currentTarget && putAside()}>
          <div ref={face} class="plaque wood" tabIndex={-1}>
            <div class={tone === 'win' ? 'plaque-plate brass' : 'plaque-plate'}>
              <Icon name={EMBLEMS[tone]} />
              <h2>{headline}</h2> {reason && <p>{reason}</p>}
            </div>
            {(rating || score || note) && (
              <div class="plaque-facts">
                {rating && <p>{rating}</p>} {score && <p>{seriesText(score, viewer)}</p>} {note && <p class="plaque-note">{note}</p>}
              </div>
            )}
            {mayTurn && <TurningPoint found={found} saved={saved} game={game} onShow={showPly} />}
            <div class="plaque-actions">
              {next}
              {other}
            </div>
            {game.moves.length > 0 && (
              <div class="plaque-actions">
                {review && (
                  <LinkButton kind="quiet" icon="chart" href={review}>
                    {t('review')}
                  </LinkButton>
                )}
                <Button kind="quiet" icon="share" onClick={onShare}>
                  {t('share')}
                </Button>
              </div>
            )}
            <IconButton class="plaque-close" icon="close" label={t('putAside')} onClick={putAside} />
          </div>
        </div>
      )}
      <button ref={toggle} type="button" class="result-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={open ? 'eye' : EMBLEMS[tone]} />
        {open ? (
          <b>{t('seePosition')}</b>
        ) : (
          <span>
            <b>{headline}</b> <small>{note || reason}</small>
          </span>
        )}
      </button>
      {!open && review && (
        <a class="icon-button" href={review} aria-label={t('review')} title={t('review')}>
          <Icon name="chart" />
        </a>
      )}
      {!open && next}
    </section>
  );
}
