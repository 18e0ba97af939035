// A position in black and white, for paper and for a photocopy of it.
import type { VNode } from 'preact';
import { readSetup, type Piece } from '../../core/rules';
import { pointOf, rowsOf } from '../../shared/board/geometry';
import { solverOf, type HomeworkTask } from './task';

/** In units of a tenth of a square. */
const CROWN = 'M-2.1 1.6l-.5-3l1.6 1.2l1-2.1l1 2.1l1.6-1.2l-.5 3z';

function Man({ piece: { color, king }, x, y }: { piece: Piece; x: number; y: number }): VNode {
  const [fill, mark] = color === 'white' ? ['#fff', '#000'] : ['#000', '#fff'];
  return (
    <g transform={`translate(${10 * x + 5} ${10 * y + 5})`}>
      <circle r="3.9" fill={fill} stroke="#000" stroke-width="0.55" />
      {king && <path d={CROWN} fill={mark} />}
    </g>
  );
}

/** The solver plays up the board. Dameo's squares are chequered, since its men move along the diagonals too. */
export function Diagram({ task, label }: { task: HomeworkTask; label: string }): VNode {
  const side = solverOf(task);
  const rows = rowsOf(side);
  const shaded = rows.flatMap((row, y) => row.map((_, x) => ((x + y) % 2 === 1 ? `M${10 * x} ${10 * y}h10v10h-10z` : ''))).join('');
  const grid = [1, 2, 3, 4, 5, 6, 7].map((line) => `M${10 * line} 0v80M0 ${10 * line}h80`).join('');
  return (
    <svg class="homework-diagram" viewBox="-5 -1 86 87" role="img" aria-label={label}>
      {task.variant !== 'turkish' && <path d={shaded} fill="#dcdcdc" />}
      <path d={grid} stroke="#000" stroke-width="0.18" />
      <rect width="80" height="80" fill="none" stroke="#000" stroke-width="0.7" />
      <g font-size="3.8" text-anchor="middle" fill="#000">
        {rows.map((row, index) => (
          <g key={index}>
            <text x="-2.8" y={10 * index + 6.3}>
              {row[0]!.charAt(1)}
            </text>
            <text x={10 * index + 5} y="84.6">
              {row[index]!.charAt(0)}
            </text>
          </g>
        ))}
      </g>
      {readSetup(task.fen).pieces.map((piece) => (
        <Man key={piece.square} piece={piece} {...pointOf(piece.square, side)} />
      ))}
    </svg>
  );
}
