import { legalMoves, startFen } from '../../core/rules';
import type { Task } from '../../shared/study/exercise';
import type { LessonName, StepName } from './messages';

export type Course = 'turkish' | 'dameo';

/** One thing to do, always as White. */
export interface Step {
  name: StepName;
  /** The starting position if left out. */
  fen?: string;
  /** Each is both sides' moves. If left out, any legal move will do, and the board explains those that it refuses. */
  lines?: string[];
  /** Where any move will do and some are unlike the text, the one that the hint shows. */
  hint?: string;
  /** How many pieces the player takes, which a test holds the texts to. */
  takes?: number;
}

export interface Lesson {
  name: LessonName;
  steps: Step[];
  /** A position to play against the computer afterwards. */
  practice?: string;
}

export function taskOf(variant: Course, { fen = startFen(variant), lines = [], hint }: Step): Task {
  const accepted = hint ? new Set([hint, ...legalMoves(variant, fen)]) : lines;
  return { variant, fen, lines: Array.from(accepted, (line) => line.split(' ')) };
}

const chain: Step = { name: 'chain', fen: 'W:Wb2,h2:Ba7,b3,c4,d5,h7', takes: 3 };
const kingTakes: Step = { name: 'kingTakes', fen: 'W:WKc1,h2:Ba7,c4,f6,h8', takes: 2 };
const maximum: Lesson = {
  name: 'maximum',
  steps: [
    { name: 'most', fen: 'W:Wb4,g3:Bb5,d7,f5,g4', takes: 2 },
    { name: 'kingCountsOne', fen: 'W:Wd3,h2:Ba7,Kc3,d4,e5', takes: 2 },
  ],
};
/** The same pieces show both ways of removing victims. */
const CROSSING = 'W:WKa4,h2:Bc2,c4,d6,e5,h7';
const TWO_KINGS = 'W:WKb2,Kg3:BKe6';

const turkish: Lesson[] = [
  {
    name: 'firstMove',
    steps: [{ name: 'turkishFirst', hint: 'e3-e4' }, { name: 'sideways', fen: 'W:Wc3,g2:Bb7,g7', lines: ['c3-d3', 'c3-b3'] }],
  },
  {
    name: 'capture',
    steps: [
      { name: 'jump', fen: 'W:Wd4,g2:Ba7,d5,h7', takes: 1 },
      { name: 'jumpSideways', fen: 'W:Wd4,g2:Ba7,d3,e4', takes: 1 },
    ],
  },
  { name: 'chain', steps: [chain, { name: 'longChain', fen: 'W:Wa2,g2:Bb6,d6,e5,f4,g3,h7', takes: 5 }] },
  maximum,
  {
    name: 'crowning',
    steps: [
      { name: 'crown', fen: 'W:Wc7,g2:Bg6,h6', lines: ['c7-c8'] },
      { name: 'turkishLateCrown', fen: 'W:Wa2,e6:Bd8,e7,h6,h7', takes: 2 },
    ],
  },
  {
    name: 'king',
    steps: [{ name: 'turkishKing', fen: 'W:WKb1,h2:Bg7,h7', lines: ['b1-b6'] }, kingTakes, { name: 'victimsLeave', fen: CROSSING, takes: 4 }],
  },
  {
    name: 'turnBack',
    steps: [
      { name: 'oneSide', fen: 'W:WKd4,h2:Bb4,e7,f4', takes: 1 },
      { name: 'corner', fen: 'W:Wa2,Kd5:Bb5,c8,f5,g3', takes: 2 },
    ],
  },
  {
    name: 'combination',
    steps: [
      { name: 'giveOne', fen: 'W:Wc2,c3,c4:Bc6,d7,e4', lines: ['c4-d4 e4xc4 c3xc5xc7xe7'], takes: 3 },
      { name: 'giveTwo', fen: 'W:Wd4,f2,f3,f4:Bd6,e7,f6', lines: ['d4-d5 d6xd4 f4-e4 d4xf4 f3xf5xf7xd7'], takes: 3 },
    ],
  },
  {
    name: 'twoKings',
    practice: TWO_KINGS,
    steps: [
      { name: 'offerKing', fen: 'W:WKg1,Kh1:BKb6', lines: ['g1-g6 b6xh6 h1xh7', 'g1-g6 b6xh6 h1xh8'], takes: 1 },
      { name: 'turkishCorner', fen: 'W:WKa2,Kb8:BKe6', lines: ['a2-a1 e6-e7 b8-b7 e7xa7 a1xa8'], takes: 1 },
    ],
  },
];

const dameo: Lesson[] = [
  {
    name: 'firstMove',
    steps: [{ name: 'dameoFirst', hint: 'd3-d4' }, { name: 'diagonal', fen: 'W:Wd3,g2:Bb7,g7', lines: ['d3-e4', 'd3-c4'] }],
  },
  {
    name: 'line',
    steps: [
      { name: 'straightLine', fen: 'W:Wd2,d3,d4,h1:Bb8,g8', lines: ['d2-d5'] },
      { name: 'diagonalLine', lines: ['a1-d4'] },
      { name: 'frontOfLine', fen: 'W:Wb2,c3,d4,e5:Bb8,h8', lines: ['d4-f6'] },
    ],
  },
  {
    name: 'capture',
    steps: [
      { name: 'jumpStraight', fen: 'W:Wd4,g2:Bc5,d5,h7', takes: 1 },
      { name: 'jumpBack', fen: 'W:Wb2,e5:Ba7,e4,h7', takes: 1 },
    ],
  },
  { name: 'chain', steps: [chain, { name: 'longChain', fen: 'W:Wb3,h1:Bb4,c5,d4,e3,f4,h8', takes: 5 }] },
  maximum,
  {
    name: 'crowning',
    steps: [
      { name: 'crown', fen: 'W:Wc7,g2:Bg6,h6', lines: ['c7-c8', 'c7-b8', 'c7-d8'] },
      { name: 'dameoLateCrown', fen: 'W:Wa1,f6:Bd7,e8,f7,h7', takes: 3 },
    ],
  },
  {
    name: 'king',
    steps: [{ name: 'dameoKing', fen: 'W:WKb1,h2:Ba7,d8', lines: ['b1-g6'] }, kingTakes, { name: 'victimsStay', fen: CROSSING, takes: 3 }],
  },
  {
    name: 'combination',
    steps: [
      { name: 'giveOne', fen: 'W:Wc2,c3,d3:Bc6,d7,e4', lines: ['d3-d4 e4xc4 c3xc5xc7xe7'], takes: 3 },
      { name: 'giveTwo', fen: 'W:Wd4,e3,f2,f3:Bd6,e7,f6', lines: ['d4-d5 d6xd4 e3-e4 d4xf4 f3xf5xf7xd7'], takes: 3 },
    ],
  },
  {
    name: 'twoKings',
    practice: TWO_KINGS,
    steps: [
      { name: 'offerKing', fen: 'W:WKa1,Kb5:BKh4', lines: [5, 6, 7, 8].map((row) => `b5-b4 h4xa4 a1xa${row}`), takes: 1 },
      { name: 'dameoCorner', fen: 'W:WKa7,Kc8:BKd6', lines: ['c8-h8 d6-b6 a7-b7 b6xb8 h8xa8'], takes: 1 },
    ],
  },
];

export const COURSES: Record<Course, Lesson[]> = { turkish, dameo };
