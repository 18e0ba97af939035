// The reader of TRF files gives its causes as English sentences. This says them in the app's language.
import type { KeysUnder } from '../../core/i18n';
import type english from '../../locales/en/tournaments.json';
import { t } from './messages';

/** The first that matches counts. Its named groups are the message's values. */
const CAUSES: [pattern: RegExp, key: KeysUnder<'trf', typeof english>][] = [
  [/^columns (?<first>\d+) to (?<last>\d+) /, 'columns'],
  [/^round (?<round>\d+), `/, 'cell'],
  [/^round (?<round>\d+) has this bye/, 'earlyBye'],
  [/^in round (?<round>\d+), .* but line (?<other>\d+) /, 'mismatch'],
  [/^in round (?<round>\d+), /, 'opponent'],
  [/^a player's line has a tab/, 'tab'],
  [/but does not start with 001$/, 'noCode'],
  [/^the starting number (?<number>\d+) is already on line (?<other>\d+)/, 'numberTwice'],
  [/^(?<announced>\d+) players are announced, but only (?<listed>\d+)/, 'playersMissing'],
  [/^player (?<number>\d+) has no line/, 'noPlayer'],
  [/^the score is (?<stated>\S+), but the results add up to (?<sum>\S+)/, 'score'],
  [/^the last round is to be (?<last>\d+), but round (?<round>\d+)/, 'pastLastRound'],
  [/^a tournament has at most/, 'tooLarge'],
  [/belongs to a later format/, 'laterFormat'],
  [/not supported$|is not a known code$/, 'unsupported'],
  [/fits neither/, 'scoring'],
  [/is given in two ways$/, 'contradiction'],
];

export function describeCause(cause: string): string {
  for (const [pattern, key] of CAUSES) {
    const match = pattern.exec(cause);
    if (match) return t(`trf.${key}`, { ...match.groups });
  }
  return t('trf.other');
}
