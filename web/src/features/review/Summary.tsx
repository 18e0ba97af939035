import type { VNode } from 'preact';
import type { Review, Severity } from '../../core/engine';
import type { Game } from '../../core/rules';
import { PieceIcon } from '../../shared/board';
import { playerName } from '../../shared/game-view';
import { FittedName } from '../../shared/game-view/FittedName';
import type { SavedGame } from '../../shared/saved-games/saved-game';
import { t } from './messages';
import { SEVERITIES } from '../../shared/saved-games/stored-review';

export const MARKS: Record<Severity, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** Each side's accuracy, and its faults counted. */
export function Summary({ saved, game, review }: { saved: SavedGame; game: Game; review: Review }): VNode {
  return (
    <div class="review-summary">
      {(['white', 'black'] as const).map((color) => {
        const accuracy = review[`${color}Accuracy`];
        const faults = review.faults.filter(({ ply }) => game.moves[ply]?.color === color);
        return (
          <section key={color} aria-label={t('side', { color })}>
            <PieceIcon color={color} />
            <span class="review-name">
              <FittedName name={playerName(saved, color)} />
            </span>
            <b>{accuracy === undefined ? t('noChoice') : t('accuracy', { share: accuracy / 100 })}</b>
            <span class="review-counts">
              {SEVERITIES.map((severity) => {
                const count = faults.filter((fault) => fault.severity === severity).length;
                const label = t(`${severity}Count`, { count });
                return (
                  <span key={severity} role="img" aria-label={label} title={label} data-severity={count > 0 ? severity : undefined}>
                    <i dir="ltr">{MARKS[severity]}</i> {count}
                  </span>
                );
              })}
            </span>
          </section>
        );
      })}
    </div>
  );
}
