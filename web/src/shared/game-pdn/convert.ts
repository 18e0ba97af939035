import { writePdn, type PdnEntry } from '../../core/pdn';
import { playerName } from '../game-view/names';
import { newSavedGame, type SavedGame } from '../saved-games/saved-game';

/** An imported game is given back as it was read, with its comments and variations. */
export function toPdn(game: SavedGame): string {
  if (game.pdn) return game.pdn;
  const created = new Date(game.createdAt);
  const date = [created.getFullYear(), created.getMonth() + 1, created.getDate()].map((part) => String(part).padStart(2, '0'));
  const tags: [string, string][] = [
    ['Date', date.join('.')],
    ['White', playerName(game, 'white')],
    ['Black', playerName(game, 'black')],
  ];
  if (game.name) tags.unshift(['Event', game.name]);
  if (game.clock) tags.push(['TimeControl', `${game.clock.initialMs / 1000}+${game.clock.incrementMs / 1000}`]);
  return writePdn({
    variant: game.variant,
    startFen: game.startFen,
    tags,
    mainLine: { plies: game.moves.map((move) => ({ move })) },
    result: game.result && (game.result.winner ?? 'draw'),
  });
}

export function fromPdn({ game, finalFen, pdn }: Extract<PdnEntry, { kind: 'read' }>, id: string, updatedAt: number): SavedGame {
  // PDN writes "?" for a value that is not known.
  const tag = (name: string): string | undefined => game.tags.find(([key, value]) => key.toLowerCase() === name && value !== '?')?.[1];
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
