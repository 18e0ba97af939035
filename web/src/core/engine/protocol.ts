import type { Analysis, Color, Fault, Review, Variant } from '../../generated/wasm/engine';

/** A search ends at the first of these that it meets. */
export interface Limits {
  timeMs?: number;
  nodes?: number;
  depth?: number;
}

export type Task =
  | { kind: 'prepare' }
  | { kind: 'play'; rating?: number; timeMs?: number }
  | ({ kind: 'search'; lines?: number } & Limits)
  | { kind: 'draw'; side: Color }
  | { kind: 'review' }
  | { kind: 'lastMove' };

export interface Answers {
  prepare: undefined;
  play: Analysis;
  search: Analysis;
  draw: boolean;
  review: Review;
  lastMove: Fault | undefined;
}

/** The whole game is sent, since repetitions and the draw counter depend on it. */
export interface Job {
  variant: Variant;
  startFen: string;
  moves: string[];
  task: Task;
}

export type Reply = { progress: Analysis } | { done: number } | { answer: Answers[keyof Answers] } | { error: string };
