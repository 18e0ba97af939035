import type { VNode } from 'preact';
import { prettyMove } from '../../core/rules';
import './puzzles.css';

/** Moves in running text. Each has a box of its own, or a line could break at its hyphen. */
export function MoveLine({ moves }: { moves: readonly string[] }): VNode {
  return (
    <bdi class="puzzle-line" dir="ltr">
      {moves.flatMap((move, ply) => [ply > 0 && ' ', <span key={ply}>{prettyMove(move)}</span>])}
    </bdi>
  );
}
