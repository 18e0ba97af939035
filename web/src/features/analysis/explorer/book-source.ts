// The book of the engine's own games. Each file is fetched when it is first needed.
import type { PdnGame } from '../../../core/pdn';
import { startFen, type Variant } from '../../../core/rules';
import { SourceError, type Answer, type ListedGame } from './answer';
import { readGames, readPositions } from './book-format';
import { t } from './messages';
import { positionKey, positionKeys } from './position-keys';

const FOLDER = '../../../../../crates/engine/books';
const FILES = import.meta.glob<string>('../../../../../crates/engine/books/*.tsv', { query: '?raw', import: 'default' });

function bookFile<Content>(suffix: string, read: (text: string) => Content): (variant: Variant) => Promise<Content> {
  const known: Partial<Record<Variant, Content>> = {};
  return async (variant) => {
    const text = await FILES[`${FOLDER}/${variant}${suffix}`]!().catch(() => Promise.reject(new SourceError(t('book.failed'), 'reload')));
    return (known[variant] ??= read(text));
  };
}

const loadPositions = bookFile('.tsv', readPositions);
const loadGames = bookFile('-games.tsv', readGames);

const gameName = (number: number): string => t('book.game', { number: number + 1 });

async function listExamples(variant: Variant, fen: string, examples: number[]): Promise<ListedGame[]> {
  const gameAt = await loadGames(variant);
  return examples.map((number) => {
    const { result, moves } = gameAt(number)!;
    const ply = positionKeys(startFen(variant), moves).indexOf(positionKey(fen));
    return {
      title: gameName(number),
      detail: t('length', { count: Math.ceil(moves.length / 2) }),
      result,
      query: { variant, book: String(number), ply: String(ply) },
    };
  });
}

export async function askBook(variant: Variant, fen: string): Promise<Answer> {
  const { moves, examples } = (await loadPositions(variant))(fen);
  return { moves, listGames: examples.length > 0 ? () => listExamples(variant, fen, examples) : undefined };
}

/** `number` is as the address has it. Throws, in the user's language, if there is no such game. */
export async function bookGame(variant: Variant, number: string): Promise<PdnGame> {
  const game = /^\d+$/.test(number) ? (await loadGames(variant))(Number(number)) : undefined;
  if (!game) throw new SourceError(t('book.noGame'));
  const tags: PdnGame['tags'] = [
    ['Event', gameName(Number(number))],
    ['White', t('engine')],
    ['Black', t('engine')],
  ];
  return { variant, startFen: startFen(variant), tags, mainLine: { plies: game.moves.map((move) => ({ move })) }, result: game.result };
}
