/** A title's words, as the start of a file's name on any system. It may be empty. */
export const fileStem = (title: string): string => (title.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).join('-').slice(0, 80);
