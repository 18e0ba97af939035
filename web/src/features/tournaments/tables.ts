// The three tables as plain cells, for a text, a picture or a spreadsheet.
import { direction, isolate } from '../../core/i18n';
import { isolateIn, markDirection } from '../../core/i18n/bidi';
import type { Direction } from '../../core/i18n/locale';
import { asText, csvOf, hasDecimalComma } from '../../shared/share/csv';
import { entriesOf, formatMeeting, formatOutcome, formatScore, tableText, tieBreakColumns, type PlayerId, type TournamentView } from '../../shared/tournament';

export interface Table {
  heading: string;
  /** Of the columns. */
  direction: Direction;
  columns: string[];
  /** A number is a figure, and a string is text whatever it looks like. */
  rows: (string | number)[][];
}

export function pairingsTable(view: TournamentView, roundIndex: number): Table {
  const { boards, byes } = view.rounds[roundIndex]!;
  const name = (id: PlayerId): string => view.players.find((player) => player.id === id)!.name;
  return {
    heading: tableText('round', { number: roundIndex + 1 }),
    // As on screen: White is on the left in every language, so that `1–0` has one meaning.
    direction: 'ltr',
    columns: [tableText('row'), tableText('white'), '', tableText('black')],
    rows: [
      ...boards.map(({ white, black, outcome }, index) => [index + 1, name(white), outcome ? formatOutcome(outcome, view.scoring) : '–', name(black)]),
      ...byes.map(({ player, points, requested }) => ['', name(player), points, tableText(requested ? 'sitsOut' : 'bye')]),
    ],
  };
}

export function standingsTable(view: TournamentView): Table {
  const tieBreaks = tieBreakColumns(view);
  return {
    heading: tableText('standings'),
    direction: direction.value,
    columns: [tableText('place'), tableText('player'), tableText('points'), ...tieBreaks.map((column) => tableText(`short.${column}`))],
    rows: view.players.map((player) => [player.place, player.name, player.points, ...tieBreaks.map((column) => player[column] ?? 0)]),
  };
}

/** A column for each round, whatever the system. */
export function crosstable(view: TournamentView): Table {
  const entries = entriesOf(view);
  const results = (row: number): string[] => entries[row]!.map((entry) => (entry ? `${formatMeeting(entry)} ${entry.mark}`.trim() : ''));
  return {
    heading: tableText('crosstable'),
    direction: direction.value,
    columns: [tableText('row'), tableText('player'), tableText('points'), ...view.rounds.map((_, index) => tableText('roundShort', { number: index + 1 }))],
    rows: view.players.map(({ name, points }, row) => [row + 1, name, points, ...results(row)]),
  };
}

/** The header and the rows. Each cell runs its own way. */
export function cellTexts(table: Table): string[][] {
  return [table.columns, ...table.rows].map((cells) => cells.map((cell) => isolateIn(table.direction, typeof cell === 'number' ? formatScore(cell) : cell)));
}

/** For a chat, where columns cannot line up. */
export function tableAsText(title: string, table: Table): string {
  const headings = [isolate(title), table.heading].map((text) => markDirection(direction.value, text));
  const lines = cellTexts(table).map((cells) => markDirection(table.direction, cells.filter(Boolean).join('  ')));
  return [...headings, '', ...lines].join('\n');
}

/** The standings with every result. */
export function tournamentAsCsv(view: TournamentView, ratingHeading: string, locale: string): string {
  const [places, results] = [standingsTable(view), crosstable(view)];
  const figure = (value: string | number): string => (hasDecimalComma(locale) ? String(value).replace('.', ',') : String(value));
  const header = [tableText('row'), ...places.columns.slice(0, 2), ratingHeading, ...places.columns.slice(2), ...results.columns.slice(3)];
  const rows = view.players.map(({ place, name, rating }, row) => [row + 1, place, asText(name), rating ?? '', ...places.rows[row]!.slice(2).map(figure), ...results.rows[row]!.slice(3)].map(String));
  return csvOf([header, ...rows], locale);
}
