import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../../core/sound';
import { Board, type Arrow } from '../../shared/board';
import type { Attempt } from './attempt';

export function DrillBoard({ attempt }: { attempt: Attempt }): VNode {
  const [game, stage, mistake, hint] = [attempt.game.value, attempt.stage.value, attempt.mistake.value, attempt.hint.value];
  // Back may return to one that is passed.
  const wasPassed = useRef(stage === 'passed');
  useEffect(() => () => attempt.stop(), [attempt]);
  useEffect(() => {
    if (stage === 'passed' && !wasPassed.current) playSound('win');
    wasPassed.current = stage === 'passed';
  }, [stage]);
  const played = mistake?.game.lastMove;
  const arrows: Arrow[] = [];
  if (stage === 'asking' && played) arrows.push({ path: played.path, tone: 'bad', faint: true }, { path: mistake.better.path });
  else if (hint?.whole) arrows.push({ path: hint.move.path });
  const marks = [...(played && game === mistake.game ? [{ square: played.to, tone: 'bad' as const }] : []), ...(hint ? [{ square: hint.move.from, tone: 'good' as const }] : [])];
  return (
    <Board
      variant={game.variant}
      fen={game.fen}
      lastMove={game.lastMove}
      orientation={attempt.player}
      movable={stage === 'asking' ? attempt.player : undefined}
      onMove={(move) => void attempt.play(move.notation)}
      onSettled={(fen) => attempt.settled(fen)}
      marks={marks}
      arrows={arrows}
    />
  );
}
