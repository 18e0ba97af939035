import { withoutDirectionMarks } from '../../core/i18n';
import { readPdn, writePdn, type PdnEntry, type PdnGame } from '../../core/pdn';
import { recordedName } from '../game-view/names';
import { newSavedGame, type SavedGame } from '../saved-games/saved-game';

/** The export of a renamed game keeps the `Event` that it came with under this tag. */
export const ORIGINAL_EVENT = 'OriginalEvent';

/** PDN writes "?" for a value that is not known. */
export function tagOf({ tags }: PdnGame, name: string): string | undefined {
  return tags.find(([key, value]) => key.toLowerCase() === name.toLowerCase() && value !== '?')?.[1];
}

function renamed(pdn: string, name: string): string {
  // Most games keep their name, and need not be read.
  if (name ? pdn.startsWith(`[Event "${name}"]`) : !/^\[Event /im.test(pdn)) return pdn;
  const [entry] = readPdn(pdn);
  if (entry?.kind !== 'read') return pdn;
  const event = tagOf(entry.game, 'Event');
  if (name === (event ?? '')) return pdn;
  const tags = entry.game.tags.filter(([key]) => key.toLowerCase() !== 'event');
  if (!tags.some(([key]) => key === ORIGINAL_EVENT)) tags.push([ORIGINAL_EVENT, event ?? '?']);
  return writePdn({ ...entry.game, tags: [['Event', name || '?'], ...tags] });
}

/** An imported game is given back as it was read, with its comments and variations, under its present name. */
export function toPdn(game: SavedGame): string {
  if (game.pdn) return renamed(game.pdn, game.name);
  const created = new Date(game.createdAt);
  const date = [created.getFullYear(), created.getMonth() + 1, created.getDate()].map((part) => String(part).padStart(2, '0'));
  const tags: [string, string][] = [
    ['White', recordedName(game, 'white')],
    ['Black', recordedName(game, 'black')],
  ];
  // A game from a link does not say when it was played.
  if (game.source !== 'imported') tags.unshift(['Date', date.join('.')]);
  if (game.name) tags.unshift(['Event', game.name]);
  if (game.clock) tags.push(['TimeControl', `${game.clock.initialMs / 1000}+${game.clock.incrementMs / 1000}`]);
  return writePdn({
    variant: game.variant,
    startFen: game.startFen,
    tags: tags.map(([tag, value]) => [tag, withoutDirectionMarks(value)]),
    mainLine: { plies: game.moves.map((move) => ({ move })) },
    result: game.result && (game.result.winner ?? 'draw'),
  });
}

export function fromPdn({ game, finalFen, pdn }: Extract<PdnEntry, { kind: 'read' }>, id: string, updatedAt: number): SavedGame {
  const tag = (name: string): string | undefined => tagOf(game, name);
  return newSavedGame({
    id,
    updatedAt,
    source: 'imported',
    name: tag('event') ?? '',
    white: { name: tag('white') },
    black: { name: tag('black') },
    variant: game.variant,
    startFen: game.startFen,
    fen: finalFen,
    moves: game.mainLine.plies.map((ply) => ply.move),
    result: game.result && { winner: game.result === 'draw' ? undefined : game.result, reason: '' },
    pdn,
  });
}
