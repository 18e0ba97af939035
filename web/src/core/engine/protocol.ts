import type { Analysis, Color, Fault, Judgement, Review, Variant } from '../../generated/wasm/engine';

/** A search ends at the first of these that it meets. */
export interface Limits {
  timeMs?: number;
  nodes?: number;
  depth?: number;
}

export type Task =
  | { kind: 'prepare' }
  | { kind: 'play'; rating?: number; timeMs?: number }
  | ({ kind: 'search'; lines?: number; moves?: string[] } & Limits)
  | { kind: 'draw'; side: Color }
  | { kind: 'countSections' }
  | { kind: 'section'; section: number }
  | { kind: 'review'; findings: string[] }
  | { kind: 'lastMove' }
  | { kind: 'judgeEnding' }
  | { kind: 'bestEndingMove' };

export interface Answers {
  prepare: undefined;
  play: Analysis;
  search: Analysis;
  draw: boolean;
  countSections: number;
  /** Findings, which only the engine reads. */
  section: string[];
  review: Review;
  lastMove: Fault | undefined;
  judgeEnding: Judgement;
  bestEndingMove: string | undefined;
}

/** The whole game is sent, since repetitions and the draw counter depend on it. */
export interface Job {
  variant: Variant;
  startFen: string;
  moves: string[];
  task: Task;
}

export type Reply = { progress: Analysis } | { plies: number } | { answer: Answers[keyof Answers] } | { error: string };

export interface Listeners {
  /** Called after each iteration of a search. */
  onProgress?: (analysis: Analysis) => void;
  /** Called during a review's section, with how many of its moves are done. */
  onPlies?: (plies: number) => void;
}

/** Gives one worker a task about one game. A worker takes one task at a time. */
export type Run = <T extends Task>(task: T, listeners?: Listeners) => Promise<Answers[T['kind']]>;
