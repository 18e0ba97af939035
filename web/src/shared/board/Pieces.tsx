import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Color, Square } from '../../core/rules';
import { pace, spriteStyle } from './appearance';
import { pointOf, translation } from './geometry';
import type { Drag } from './gestures';
import type { Frame, Sprite } from './scene';

const RETURN_MS = 160;
const GLIDE = 'cubic-bezier(0.35, 0, 0.25, 1)';
/** Above the pieces at rest, which are layered by their row. */
const RAISED_Z_INDEX = 10;

interface PieceProps {
  sprite: Sprite;
  frame: Frame;
  orientation: Color;
  lifted: boolean;
  /** Set while this piece is held. */
  drag?: Drag;
}

function PieceView({ sprite, frame, orientation, lifted, drag }: PieceProps): VNode {
  const element = useRef<HTMLDivElement | null>(null);
  const last = useRef({ square: sprite.square, king: sprite.king, drag });
  const released = useRef<Drag | undefined>(undefined);
  const travelling = useRef<Frame | undefined>(undefined);
  const home = pointOf(sprite.square, orientation);
  if (last.current.square !== sprite.square) travelling.current = frame;

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { square: sprite.square, king: sprite.king, drag };
    const node = element.current;
    if (!node || drag || pace() === 0) return;
    if (before.drag) released.current = before.drag;
    const glide = (from: string, duration: number): Animation => {
      for (const running of node.getAnimations()) running.cancel();
      return node.animate({ translate: [from, translation(home)] }, { duration, easing: GLIDE });
    };
    if (before.square !== sprite.square) {
      // A piece dropped on its square is set down from the hand; any other makes its whole way.
      glide(translation(released.current?.over === sprite.square ? released.current.at : pointOf(before.square, orientation)), frame.ms);
      if (frame.hop) node.animate({ scale: [1, 1.2, 1], transform: ['none', 'translateY(-14%)', 'none'] }, { duration: frame.ms, easing: 'ease-in-out' });
      released.current = undefined;
    } else if (before.drag) {
      glide(translation(before.drag.at), RETURN_MS * pace()).onfinish = () => (released.current = undefined);
    }
    if (sprite.king && !before.king) node.firstElementChild?.animate({ scale: [1.25, 1], translate: ['0 -12%', '0 0'] }, { duration: frame.ms, easing: 'ease-in' });
  });

  const raised = drag || travelling.current === frame;
  return (
    <div
      ref={element}
      class="board-piece"
      data-state={drag ? 'held' : lifted ? 'lifted' : sprite.state}
      data-at={sprite.square}
      style={{ translate: translation(drag?.at ?? home), zIndex: (raised ? RAISED_Z_INDEX : 0) + (drag ? 8 : home.y) }}
    >
      <div class={`board-sprite board-${sprite.color}`} style={spriteStyle(sprite, sprite.id, 'full')} />
    </div>
  );
}

interface PiecesProps {
  frame: ReadonlySignal<Frame>;
  drag: ReadonlySignal<Drag | undefined>;
  orientation: Color;
  selected?: Square;
}

/** Only this layer redraws during a drag or an animation. */
export function Pieces({ frame, drag, orientation, selected }: PiecesProps): VNode {
  return (
    <div class="board-pieces" aria-hidden="true">
      {frame.value.sprites.map((sprite) => {
        const standing = sprite.state === 'standing';
        const held = standing && drag.value?.from === sprite.square ? drag.value : undefined;
        return <PieceView key={sprite.id} sprite={sprite} frame={frame.value} orientation={orientation} lifted={standing && sprite.square === selected} drag={held} />;
      })}
      {drag.value?.over && <div class="board-hover" style={{ translate: translation(pointOf(drag.value.over, orientation)) }} />}
    </div>
  );
}
