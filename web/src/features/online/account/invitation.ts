/** The code in what was typed or pasted: the code itself, or a link to it, even within a message. The server ignores its case and spacing. */
export const readInvitation = (typed: string): string => (/\/join\/([a-z\d]+)/i.exec(typed)?.[1] ?? typed).trim();
