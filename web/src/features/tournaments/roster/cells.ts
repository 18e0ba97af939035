// What one cell of a list of players is.
import { foldForSearch } from '../../../core/i18n';

export const LONGEST_NAME = 60;

/** One line, with single spaces, and without the invisible marks that chats and word processors add. */
export const tidy = (text: string): string =>
  text.normalize('NFC').replaceAll(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '').replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

const words = (text: string): string[] => foldForSearch(text).match(/[\p{L}\d]+/gu) ?? [];

/** The same for two spellings of one name. */
export const nameKey = (name: string): string => words(name).join(' ') || name;

// In English, Turkish, Arabic, Dutch, German and French, as `words` folds them.
const NAME_WORDS =
  /^((full|first|last|given|family|sur|player)?(names?)?|players|participants?|s|and|ad|adi|adiniz|soyad|soyadi|soyadiniz|adsoyad|isim|ismi|isimler|soyisim|ve|(oyuncu|sporcu|katilimci|ogrenci)(lar|ler|nun|nin)?|(voor|achter)?naam|spelers?|(vor|nach)name|spieler|(pre)?nom|joueur|(ال)?(اسم|اسماء|(لاعب|مشارك)(ه|ون|ين)?|عايله|لقب)|الطالب|الكامل|الثلاثي|الاول|الاخير)$/;
const RATING_WORDS = /^(ratings?|rtg.?|elo|ukd|reyting|dwz|wertung|(ال)?(تصنيف|تقييم)|ايلو)$/;
const TITLE_WORDS = /^(tournament|championships?|cup|open|league|list|entries|report|export(ed)?|turnuva(si)?|sampiyona(si)?|kupa(si)?|ligi?|liste(si)?|toernooi|turnier|(ال)?(بطوله|كاس|مسابقه|قايمه))$/;

export const isNameHeading = (cell: string): boolean => hasLetter(cell) && words(cell).every((word) => NAME_WORDS.test(word));
export const isRatingHeading = (cell: string): boolean => words(cell).some((word) => RATING_WORDS.test(word));
/** It may head ratings, or the points of an earlier tournament. */
export const isPointsHeading = (cell: string): boolean => words(cell).some((word) => /^(puani?|derece|strength|النقاط)$/.test(word));
export const looksLikeTitle = (text: string): boolean => text.endsWith(':') || words(text).some((word) => TITLE_WORDS.test(word));
export const isRemark = (text: string): boolean => /^(#(?!\d)|\/\/)/.test(text) || /^(total|(genel )?toplam|totaal|average|ortalama|المجموع|الاجمالي|المتوسط)( |$)/.test(nameKey(text));

/** A whole number, as any spreadsheet writes it. No rating is near 1.85, so `1.850` and `1,850` have a thousands mark. */
export function readNumber(cell: string): number | undefined {
  const plain = cell.normalize('NFKC').replace(/^'/, '').replace(/^(\d)[., '’٬](?=\d{3}(?:[.,]\d+)?$)/, '$1');
  return /^\d+(?:[.,]\d*)?$/.test(plain) ? Math.round(Number(plain.replace(',', '.'))) : undefined;
}

export const isRating = (value: number | undefined): value is number => value !== undefined && value >= 100 && value <= 3999;

export const meansUnrated = (cell: string): boolean => /^(0*|0 0+|n a|na|none|unr|unrated|yok|puansiz|غير مصنفه?|بدون|لا يوجد)$/.test(words(cell).join(' '));
