// All of homework's screens, by their addresses. They share one route loader, since each loader adds to the first load.
import type { VNode } from 'preact';
import { address, type ScreenProps } from '../../core/router';
import { ListScreen } from './ListScreen';
import { PupilScreen } from './PupilScreen';
import type { PuzzleSource } from './PuzzlePicker';
import { ResultScreen } from './ResultScreen';
import { SetScreen } from './SetScreen';
import { TaskScreen } from './TaskScreen';
import './homework.css';

export function HomeworkScreen({ params: { id, set, task, result }, query, puzzles }: ScreenProps & { puzzles: PuzzleSource }): VNode {
  // The shell starts a screen afresh only for another path, and these differ by their queries too.
  const { path, entryId } = address.peek();
  if (set !== undefined) return <PupilScreen key={entryId} code={set} task={task} query={query} />;
  if (result !== undefined) return <ResultScreen code={result} />;
  if (id !== undefined) return <SetScreen key={entryId} id={id} query={query} puzzles={puzzles} />;
  return path === '/homework' ? <ListScreen /> : <TaskScreen key={entryId} query={query} />;
}
