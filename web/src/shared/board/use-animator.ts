import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../core/sound';
import { Animator } from './animator';
import { pace } from './appearance';
import type { Frame, Stage } from './scene';

const sound = (frame: Frame): void => frame.sound && playSound(frame.sound, frame.step);

/** An animator that follows `stage`. `carried` is asked at each change, as `Animator.show` describes. */
export function useAnimator(stage: Stage, silent: boolean, carried: () => boolean): Animator {
  const [animator] = useState(() => new Animator(stage, { pace, sound: silent ? () => undefined : sound }));
  useLayoutEffect(() => animator.show(stage, carried()), [stage.fen, stage.partial, stage.lastMove]);
  useEffect(() => () => animator.stop(), []);
  return animator;
}
