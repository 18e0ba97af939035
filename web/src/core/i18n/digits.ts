/** Typed or pasted text, with 0 to 9 for its Arabic-Indic (٠) and Persian (۰) digits. Both runs begin at a multiple of 16. */
export const westernDigits = (text: string): string => text.replaceAll(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** A typed or pasted code, with Western digits and without the invisible marks that a copy from Arabic text brings along. */
export const plainCode = (text: string): string => westernDigits(text).replaceAll(/\p{Cf}/gu, '');
