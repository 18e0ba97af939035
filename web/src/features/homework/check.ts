// What the engine makes of a task: whether each move of a solution does its job, which others do too, and its own solution.
import type { Analysis, Line } from '../../core/engine';
import { Game, legalMoves, readMove, readSetup, type Color } from '../../core/rules';
import type { Verdict } from './records';
import { startsWith, type Goal, type HomeworkTask } from './task';

/** Finds the best `lines` among `moves`, or else among all. */
export type Search = (game: Game, request: { lines: number; nodes: number; moves?: string[] }) => Promise<Analysis>;

/** For each move that is looked at. */
const NODES = 200_000;
/** The expected share of the points from which a move wins, or holds. A man ahead is about 0.73. */
const ENOUGH: Record<Goal, number> = { win: 0.7, hold: 0.35 };
/** A move that keeps this much is a second solution even if the teacher's is far better. */
const PLENTY: Record<Goal, number> = { win: 0.8, hold: 0.45 };
const AS_GOOD = 0.05;
const MOST_SECONDS = 3;
const LONGEST_PROPOSAL = 13;
/** A forced win that is no longer than this is played to its end. */
const SHORT_WIN = 7;

/** `line` leads from the task's position, and ends with the move in question. */
export type Finding = { kind: 'wrong'; line: string[]; refutation?: string } | { kind: 'second'; line: string[] };

export const verdictOf = (findings: readonly Finding[]): Verdict => (findings.some(({ kind }) => kind === 'wrong') ? 'wrong' : findings.length > 0 ? 'second' : 'sound');

async function checkTurn(search: Search, game: Game, goal: Goal, accepted: readonly string[]): Promise<Finding[]> {
  const played = game.moves.map(({ notation }) => notation);
  // Positions are compared, since one capture can have several routes.
  const after = (move: string): string => readMove(game.variant, game.fen, move).after;
  const reached = new Set(accepted.map(after));
  const legal = legalMoves(game.variant, game.fen);
  const others = legal.filter((move) => !reached.has(after(move)));
  const own = [...new Map(legal.filter((move) => !others.includes(move)).map((move) => [after(move), move])).values()];
  const best = async (moves: string[], lines: number): Promise<Line[]> => (lines > 0 ? (await search(game, { moves, lines, nodes: NODES * lines })).lines : []);

  const judged = await best(own, own.length);
  const wrong = judged.filter(({ expectedPoints }) => expectedPoints < ENOUGH[goal]);
  const asEntered = (move: string): string => accepted.find((entered) => after(entered) === after(move))!;
  if (wrong.length > 0) return wrong.map(({ moves }) => ({ kind: 'wrong', line: [...played, asEntered(moves[0]!)], refutation: moves[1] }));

  const bar = Math.max(ENOUGH[goal], Math.min(PLENTY[goal], ...judged.map(({ expectedPoints }) => expectedPoints - AS_GOOD)));
  const rivals = (await best(others, Math.min(MOST_SECONDS, others.length))).filter(({ expectedPoints }) => expectedPoints >= bar);
  return rivals.map(({ moves }) => ({ kind: 'second', line: [...played, moves[0]!] }));
}

/** Looks at each of the solver's turns against the best defence, whatever reply the teacher chose. It stops at a wrong move. */
export async function checkTask(search: Search, { variant, fen, goal, lines }: HomeworkTask): Promise<Finding[]> {
  const turns = new Map(lines.flatMap((line) => line.flatMap((_, ply) => (ply % 2 === 0 ? [[line.slice(0, ply).join(' '), line.slice(0, ply)] as const] : []))));
  const findings: Finding[] = [];
  for (const played of turns.values()) {
    if (findings.some(({ kind, line }) => kind === 'wrong' && startsWith(played, line))) continue;
    const accepted = lines.filter((line) => startsWith(line, played)).flatMap((line) => line[played.length] ?? []);
    findings.push(...(await checkTurn(search, Game.from(variant, fen, played), goal, accepted)));
  }
  return findings;
}

/** `lost` if no move even holds. */
export async function findGoal(search: Search, game: Game): Promise<Goal | 'lost'> {
  const points = (await search(game, { lines: 1, nodes: 2 * NODES })).lines[0]?.expectedPoints ?? 0;
  return points >= ENOUGH.win ? 'win' : points >= ENOUGH.hold ? 'hold' : 'lost';
}

/** In men, with a king as three. */
const lead = (fen: string, side: Color): number => readSetup(fen).pieces.reduce((sum, { color, king }) => sum + (color === side ? 1 : -1) * (king ? 3 : 1), 0);

const mustCapture = ({ variant, fen }: Game): boolean => legalMoves(variant, fen).some((move) => move.includes('x'));

/**
 * Goes on from `start`, which is empty or ends with a move of the solver's, until the point is made: a win has gained
 * material and a defence has come through the captures. If that takes too long, the first move is the solution.
 */
export async function proposeLine(search: Search, { variant, fen, goal }: Pick<HomeworkTask, 'variant' | 'fen' | 'goal'>, start: readonly string[] = []): Promise<string[]> {
  let game = Game.from(variant, fen, start);
  const solver = game.upTo(0).turn;
  const shortest = Math.max(1, start.length);
  let playsToEnd = false;
  const upTo = (plies: number): string[] => game.moves.slice(0, plies).map(({ notation }) => notation);
  // A quiet move after the last gain is one of many, and no pupil could guess it.
  const toLastGain = (): string[] => upTo(Math.max(shortest, game.moves.findLastIndex(({ color, captured, crowns }) => color === solver && (crowns || captured.length > 0)) + 1));
  while (!game.outcome) {
    const isSettled = game.turn !== solver && !playsToEnd && !mustCapture(game);
    if (isSettled && (goal === 'hold' || lead(game.fen, solver) > lead(fen, solver))) return toLastGain();
    if (game.moves.length >= Math.max(shortest, LONGEST_PROPOSAL)) return upTo(shortest);
    const { score, moves } = (await search(game, { lines: 1, nodes: game.moves.length === 0 ? 2 * NODES : NODES / 2 })).lines[0]!;
    playsToEnd ||= game.moves.length === 0 && score.kind === 'win' && score.plies <= SHORT_WIN;
    game = game.play(moves[0]!);
  }
  return upTo(game.moves.length - 1 + (game.moves.length % 2));
}
