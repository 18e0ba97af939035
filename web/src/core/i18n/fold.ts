/**
 * Text as a search compares it: without case or accents. I, İ, ı and i all count as one letter,
 * so that "ışık", "IŞIK" and "isik" find each other in either language.
 */
export function foldForSearch(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
}
