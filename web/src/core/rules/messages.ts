import type { Color, Problem, Variant } from '../../generated/wasm/rules';
import english from '../../locales/en/rules.json';
import { defineMessages, language, type MessageValues } from '../i18n';

const t = defineMessages('rules', english);

export const variantName = (variant: Variant): string => t(`variant.${variant}`);

export const prettyMove = (notation: string): string => notation.replaceAll('x', '×');

export const colorName = (color: Color): string => t(`color.${color}`);

/** A refused move or a bad position, as a sentence in the user's language. */
export function describeProblem(problem: Problem): string {
  const values = { ...problem } as MessageValues;
  if ('color' in problem) values.color = colorName(problem.color);
  if ('squares' in problem) values.squares = new Intl.ListFormat(language.value, { type: 'disjunction' }).format(problem.squares);
  return t(`problem.${problem.kind}`, values);
}
