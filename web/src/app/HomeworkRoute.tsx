// Homework, with the puzzles to choose from.
import type { VNode } from 'preact';
import type { ScreenProps } from '../core/router';
import { HomeworkScreen } from '../features/homework/HomeworkScreen';
import { puzzles } from './homework-puzzles';

export default function HomeworkRoute(props: ScreenProps): VNode {
  return <HomeworkScreen {...props} puzzles={puzzles} />;
}
