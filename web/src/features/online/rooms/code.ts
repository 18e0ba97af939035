import { plainCode } from '../../../core/i18n';

/** The code in what was typed or pasted: the code itself, in any case and spacing, or a link to it, even within a message. */
function findCode(typed: string, link: RegExp, length: number): string | undefined {
  const text = plainCode(typed);
  const code = (link.exec(text)?.[1] ?? text).replaceAll(/[\s-]/g, '').replaceAll(/[İı]/g, 'I').toUpperCase();
  return code.length === length && /^[A-Z\d]+$/.test(code) ? code : undefined;
}

export const readCode = (typed: string): string | undefined => findCode(typed, /\/(?:room|i)\/([^\s/?#&.,]+)/, 6);
export const readTournamentCode = (typed: string): string | undefined => findCode(typed, /\/online\/tournaments\/([^\s/?#&.,]+)/, 8);

/** The id in a pasted link to a challenge. One that is cut short is passed on, and its screen says so. */
export const readChallengeLink = (typed: string): string | undefined => /\/(?:challenge|c)\/([a-z\d]+)(?![\w/-])/i.exec(plainCode(typed))?.[1];
