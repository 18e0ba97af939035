import type { PdnProblem } from '../../generated/wasm/dama_wasm';
import { defineMessages, language, type MessageValues } from '../i18n';
import { describeProblem, variantName } from '../rules';

const t = defineMessages<PdnProblem['kind'] | 'place'>({
  en: {
    place: 'Game {game, number}, line {line, number}: {problem}',
    fileTooLarge: 'The file is larger than {megabytes} MB.',
    unreadable: '“{text}” is not a move.',
    badTag: '“{text}” is not a tag, which looks like [White "Name"].',
    unclosedComment: 'A comment opens and never closes.',
    unclosedVariation: 'A variation opens and never closes.',
    unopenedVariation: 'A bracket closes no variation.',
    misplacedVariation: 'A variation must follow the move that it replaces.',
    tooDeep: 'Variations nest more than {limit} deep.',
    tooLong: 'The game has more than {limit, number} moves, counting both sides.',
    otherGame: 'This is a game of another kind of draughts ({text}).',
    ambiguousVariant: 'No tag names the variant, and it could be {choices}.',
    badFen: 'The starting position is wrong. {cause}',
    illegalMove: 'The move {move} is not legal in {variant}. {cause}',
    ambiguousMove: 'The move {move} could be {choices}.',
  },
  tr: {
    place: '{game, number}. oyun, {line, number}. satır: {problem}',
    fileTooLarge: 'Dosya {megabytes} MB’tan büyük.',
    unreadable: '“{text}” bir hamle değil.',
    badTag: '“{text}” bir etiket değil. Etiket şöyle yazılır: [White "Ad"].',
    unclosedComment: 'Bir yorum açılmış ama kapatılmamış.',
    unclosedVariation: 'Bir varyant açılmış ama kapatılmamış.',
    unopenedVariation: 'Kapanan parantezin açılışı yok.',
    misplacedVariation: 'Varyant, yerine geçtiği hamleden sonra yazılmalı.',
    tooDeep: 'İç içe varyant sayısı {limit} sınırını aşıyor.',
    tooLong: 'Oyunda iki tarafın hamleleri toplamı {limit, number} sınırını aşıyor.',
    otherGame: 'Bu oyun başka bir dama türünden ({text}).',
    ambiguousVariant: 'Oyun türü belirtilmemiş; {choices} olabilir.',
    badFen: 'Başlangıç konumu hatalı. {cause}',
    illegalMove: '{move} hamlesi {variant} kurallarına uymuyor. {cause}',
    ambiguousMove: '{move} hamlesi belirsiz; {choices} olabilir.',
  },
});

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
