import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { ScreenProps } from '../../../core/router';
import { isVariant, type Variant } from '../../../core/rules';
import { fetchAll } from '../catalogue';
import { NoSuchPuzzle } from '../NoSuchPuzzle';
import { useFetched } from '../use-fetched';
import { endingOf } from './run';
import { RunBoard } from './RunBoard';
import { RunSummary } from './RunSummary';
import { beginRun, currentRun } from './stored-run';
import './run.css';

function Runs({ variant }: { variant: Variant }): VNode {
  const all = useFetched(fetchAll(variant));
  const puzzles = useMemo(() => all && new Map(all.map((puzzle) => [puzzle.id, puzzle])), [all]);
  const run = puzzles && currentRun(variant, puzzles);
  // The board stays after the end, so that a hurried tap cannot land on the button that starts another run.
  const onBoard = useRef<number | undefined>(undefined);
  const [, redraw] = useState({});
  if (run && !endingOf(run, Date.now())) onBoard.current = run.startedAt;
  const leave = (): void => {
    onBoard.current = undefined;
    redraw({});
  };
  if (run && run.startedAt === onBoard.current) return <RunBoard key={run.startedAt} run={run} puzzles={puzzles} onLeave={leave} />;
  return <RunSummary variant={variant} run={run} puzzles={puzzles} onStart={() => beginRun(variant, all!)} />;
}

export default function RunScreen({ params: { variant } }: ScreenProps): VNode {
  return isVariant(variant) ? <Runs variant={variant} /> : <NoSuchPuzzle />;
}
