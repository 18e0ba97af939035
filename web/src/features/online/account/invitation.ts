import { plainCode } from '../../../core/i18n';

/** The code in what was typed or pasted: the code itself, or a link to it, even within a message. The server ignores its case and spacing. */
export const readInvitation = (typed: string): string => (/\/join\/([a-z\d]+)/i.exec(plainCode(typed))?.[1] ?? plainCode(typed)).trim();
