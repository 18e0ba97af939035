import { plainCode } from '../../core/i18n';
import { colorName, describeProblem, Game, isVariant, readSetup, RulesError, setupProblems, startFen, type Setup, type Square, type Variant } from '../../core/rules';
import { t } from './messages';

export interface Draft {
  variant: Variant;
  setup: Setup;
}

/** Text in the FEN field that is not, or not yet, what the board shows. */
export interface Typed {
  text: string;
  error?: string;
}

export const startingDraft = (variant: Variant): Draft => ({ variant, setup: readSetup(startFen(variant)) });

export function readTyped(text: string): Typed & { setup?: Setup } {
  try {
    return { text, setup: readSetup(plainCode(text).replaceAll('،', ',')) };
  } catch (error) {
    if (error instanceof RulesError) return { text, error: error.message };
    throw error;
  }
}

/** The draft that a link names. What is wrong with a bad link is kept for the FEN field to show. */
export function readLink(query: URLSearchParams): { draft: Draft; typed?: Typed } {
  const [name, fen] = [query.get('variant') ?? 'turkish', query.get('fen')];
  const draft = startingDraft(isVariant(name) ? name : 'turkish');
  const { setup = draft.setup, text, error } = readTyped(fen ?? draft.setup.fen);
  const fault = isVariant(name) ? error : describeProblem({ kind: 'unknownVariant', text: name.slice(0, 20) });
  return { draft: { ...draft, setup }, typed: fault === undefined ? undefined : { text, error: fault } };
}

export interface SetupError {
  text: string;
  square?: Square;
}

/** Every reason why no game can start from this draft. */
export function setupErrors({ variant, setup }: Draft): SetupError[] {
  const impossible = setupProblems(variant, setup.fen).map((problem) => ({
    text: describeProblem(problem),
    square: 'square' in problem ? problem.square : undefined,
  }));
  const absent = (['white', 'black'] as const).filter((color) => !setup.pieces.some((piece) => piece.color === color));
  const errors = [...impossible, ...absent.map((color) => ({ text: t('noPieces', { color: colorName(color) }) }))];
  const outcome = errors.length ? undefined : Game.from(variant, setup.fen).outcome;
  if (!outcome) return errors;
  return [{ text: outcome.winner ? t('blocked', { color: colorName(setup.turn) }) : t('drawn') }];
}
