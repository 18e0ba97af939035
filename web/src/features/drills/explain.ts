// A mistake in words.
import { prettyMove, readSetup, type Game } from '../../core/rules';
import type { Mistake } from './attempt';
import { t } from './messages';
import type { Goal } from './starts';

/** Isolated, so that it reads left to right in any sentence, and with a hyphen at which no line breaks. */
const written = (notation: string): string => `\u2066${prettyMove(notation).replaceAll('-', '-\u2060')}\u2069`;

/** The moves that each side has before the no-progress rule draws. */
const noProgressMoves = (game: Game): number => game.upTo(0).pliesToDraw / 2;

/** For the end of a drawn line. In Dameo the rule is for kings alone. */
function isOneEachDraw({ variant, fen }: Game): boolean {
  const { pieces } = readSetup(fen);
  return pieces.length === 2 && (variant === 'turkish' || pieces.every(({ king }) => king));
}

export const mistakeTitle = ({ judgement }: Mistake): string => t(judgement.prospect === 'loss' ? 'thrown.loss' : 'thrown.win');

export function whyWrong({ game, judgement: { prospect, plies, rule, line } }: Mistake): string {
  const move = written(game.lastMove!.notation);
  if (prospect === 'loss') return plies === undefined ? t('why.slowLoss', { move }) : t('why.loss', { move, moves: Math.ceil(plies / 2) });
  const drawnBy = rule ?? game.outcome?.reason;
  if (drawnBy === 'noProgress') return t('why.noProgress', { move, limit: noProgressMoves(game) });
  if (drawnBy === 'repetition') return t('why.repetition', { move });
  if (rule) return t('why.onePieceEach', { move });
  const [reply] = line;
  const left = game.variant === 'turkish' ? 'pieces' : 'kings';
  if (!reply) return t('why.drawnAtOnce', { move, left });
  const end = line.reduce((played, next) => played.play(next), game);
  return t(isOneEachDraw(end) ? 'why.exchange' : 'why.draw', { move, reply: written(reply), left });
}

export const whatWasRight = ({ better }: Mistake, goal: Goal): string => t(`better.${goal.kind}`, { move: written(better.notation) });
