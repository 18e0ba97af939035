import { plainCode } from '../../core/i18n';

/** The route of the screen that a code opens. */
export const linkPath = (code: string): string => `/g/${code}`;

/** The code of a pasted link, whatever site it names and whatever message it came in. PDN that only cites one is no link. */
export const pastedCode = (text: string): string | undefined => (/\[\w+\s+"|\{/.test(text) ? undefined : /#\/g\/([\w-]+)/.exec(plainCode(text))?.[1]);
