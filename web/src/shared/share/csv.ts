// CSV as spreadsheets read it.
import { withoutDirectionMarks } from '../../core/i18n';
import { writeCsv } from '../../core/tournament';

/**
 * A leading apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date. One that expects the
 * other separator starts a cell in mid-name, so a formula is stopped there too.
 */
export const asText = (name: string): string =>
  withoutDirectionMarks(name).replace(/^(?=[\s"]*[\p{Nd}=+\-@＝＋－＠])|(?<separator>[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/gu, "$<separator>'");

export const hasDecimalComma = (locale: string): boolean => (0.5).toLocaleString(locale).includes(',');

/** Excel needs the byte order mark to read UTF-8, and semicolons where `locale` has a decimal comma. `loadTournaments` must have finished. */
export const csvOf = (rows: string[][], locale: string): string => `\uFEFF${withoutDirectionMarks(writeCsv(rows, hasDecimalComma(locale) ? ';' : ','))}`;
