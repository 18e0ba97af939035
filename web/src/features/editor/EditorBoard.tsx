import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { putPiece, type Color, type Piece, type Setup, type Square } from '../../core/rules';
import { playSound } from '../../core/sound';
import type { BoardInput } from '../../shared/board/gestures';
import { describeSquare } from '../../shared/board/speech';
import { Surface } from '../../shared/board/Surface';
import { useAnimator } from '../../shared/board/use-animator';
import type { Draft } from './draft';
import { t } from './messages';
import { TOOLS, type Tool } from './Tools';

interface EditorBoardProps {
  draft: Draft;
  tool: Tool;
  orientation: Color;
  /** The squares that make the position impossible. */
  faults: Square[];
  onChange: (setup: Setup) => void;
}

export function EditorBoard({ draft: { variant, setup }, tool, orientation, faults, onChange }: EditorBoardProps): VNode {
  const { fen, pieces } = setup;
  const animator = useAnimator({ fen, pieces, victims: 'gone' }, true, () => false);
  const [changed, setChanged] = useState<Square | undefined>(undefined);
  const pieceOn = (square: Square): Piece | undefined => pieces.find((piece) => piece.square === square);

  const put = (base: string, square: Square, piece?: Omit<Piece, 'square'>): void => {
    onChange(putPiece(base, square, piece));
    setChanged(square);
    if (piece) playSound('move');
  };
  const input: BoardInput = {
    tap(square) {
      const [there, wanted] = [pieceOn(square), TOOLS[tool]];
      put(fen, square, there?.color === wanted?.color && there?.king === wanted?.king ? undefined : wanted);
    },
    grab: (square) => pieceOn(square) !== undefined,
    drop: (from, to) => (to ? put(putPiece(fen, from).fen, to, pieceOn(from)) : put(fen, from)),
    erase: (square) => put(fen, square),
    cancel: () => undefined,
  };

  return (
    <Surface
      variant={variant}
      orientation={orientation}
      frame={animator.frame}
      marks={faults.map((square) => ({ square, kind: 'bad' }))}
      describe={(square) => describeSquare(square, pieces)}
      input={input}
    >
      <p class="visually-hidden" aria-live="polite" data-fen={fen}>
        {changed && t('placed', { square: describeSquare(changed, pieces) })}
      </p>
    </Surface>
  );
}
