import type { Problem } from '../../generated/wasm/rules';
import { describeProblem } from './messages';

/** Something that the rules refuse. Its message is in the user's language. */
export class RulesError extends Error {
  constructor(readonly problem: Problem) {
    super(describeProblem(problem));
  }
}

/** Calls a binding, and turns the bare `Problem` that it may throw into a `RulesError`. */
export function checked<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === 'object' && thrown && 'kind' in thrown ? new RulesError(thrown as Problem) : thrown;
  }
}
