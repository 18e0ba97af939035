import type { PdnProblem, PdnWarning } from '../../generated/wasm/pdn';
import english from '../../locales/en/pdn.json';
import { defineMessages, language, type MessageValues } from '../i18n';
import { describeProblem, variantName } from '../rules';

const t = defineMessages('pdn', english);

export function describePdnProblem(problem: PdnProblem): string {
  const anyOf = (choices: string[]): string => new Intl.ListFormat(language.value, { type: 'disjunction' }).format(choices);
  const values: MessageValues = {};
  if ('text' in problem) values.text = problem.text;
  if ('limit' in problem) Object.assign(values, { limit: problem.limit, megabytes: problem.limit / 2 ** 20 });
  if ('cause' in problem) values.cause = describeProblem(problem.cause);
  if ('number' in problem) values.move = `${problem.number}${problem.color === 'white' ? '.' : '…'} ${problem.text}`;
  if ('variant' in problem) values.variant = variantName(problem.variant);
  if ('variants' in problem) values.choices = anyOf(problem.variants.map((variant) => variantName(variant)));
  if ('candidates' in problem) values.choices = anyOf(problem.candidates);
  return t(problem.kind, values);
}

/** A refused game, as a sentence in the user's language that names the game, the line and the cause. */
export function describeRefusal({ game, line, problem }: { game: number; line: number; problem: PdnProblem }): string {
  return t('place', { game, line, problem: describePdnProblem(problem) });
}

/** A warning, as a sentence in the user's language that names the line and the text. */
export function describeWarning({ line, text, doubt }: PdnWarning): string {
  const values: MessageValues = { ...doubt, text };
  if ('variant' in doubt) values.variant = variantName(doubt.variant);
  return t('warningPlace', { line, doubt: t(doubt.kind, values) });
}
