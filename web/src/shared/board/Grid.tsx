import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Color, Square } from '../../core/rules';
import { FILES, pointOf, rowsOf, squareAt, type Point } from './geometry';
import type { BoardInput } from './gestures';
import { t } from './messages';

interface GridProps {
  orientation: Color;
  selected?: Square;
  /** What a screen reader says of a square. */
  describe: (square: Square) => string;
  input?: BoardInput;
}

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -7, y: 0 },
  End: { x: 7, y: 0 },
  PageUp: { x: 0, y: -7 },
  PageDown: { x: 0, y: 7 },
};

/** The square that a key leads to: an arrow steps, a letter picks the file and a digit the row. */
function squareAfter(key: string, square: Square, orientation: Color): Square | undefined {
  if (key.length === 1 && FILES.includes(key.toLowerCase())) return `${key.toLowerCase()}${square.charAt(1)}` as Square;
  if (/^[1-8]$/.test(key)) return `${square.charAt(0)}${key}` as Square;
  const step = STEPS[key];
  if (!step) return undefined;
  const { x, y } = pointOf(square, orientation);
  const onBoard = (value: number): number => Math.max(0, Math.min(7, value));
  return squareAt({ x: onBoard(x + step.x), y: onBoard(y + step.y) }, orientation);
}

/** The squares for the keyboard and the screen reader: one tab stop, with a cursor inside. */
export function Grid({ orientation, selected, describe, input }: GridProps): VNode {
  const [cursor, setCursor] = useState<Square>(orientation === 'white' ? 'd3' : 'e6');
  const help = useId();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const square = (event.target as HTMLElement).dataset.square as Square;
    const next = squareAfter(event.key, square, orientation);
    if (next) (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') input?.tap(square);
    else if (input?.erase && (event.key === 'Delete' || event.key === 'Backspace')) input.erase(square);
    else return event.key === 'Escape' ? input?.cancel() : undefined;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <>
      <div class="board-grid" role="grid" aria-label={t('board')} aria-describedby={help} onKeyDown={onKeyDown}>
        {rowsOf(orientation).map((row, index) => (
          <div key={index} role="row">
            {row.map((square) => (
              <div
                key={square}
                role="gridcell"
                data-square={square}
                aria-label={describe(square)}
                aria-selected={square === selected}
                tabIndex={square === cursor ? 0 : -1}
                onFocus={() => setCursor(square)}
              />
            ))}
          </div>
        ))}
      </div>
      <p id={help} hidden>
        {t('keys')}
      </p>
    </>
  );
}
