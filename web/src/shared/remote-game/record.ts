import type { Color, GameInfo, Outcome, Player } from '../../core/protocol/generated/wire';
import type { Game } from '../../core/rules';
import { loadGame, putGames } from '../saved-games/games';
import { resultRecord } from '../saved-games/result-record';
import { addResults } from '../saved-games/results';
import { newSavedGame, type GameResult, type SavedGame } from '../saved-games/saved-game';
import { t } from './messages';

export type Source = 'online' | 'nearby';

export interface Played {
  info: GameInfo;
  game: Game;
  outcome: Outcome | null;
  you: Color | null;
}

export const nameOf = ({ name, kind }: Player): string => name ?? t(kind === 'deleted' ? 'deletedPlayer' : 'guest');

/** None for a game that is unfinished or was aborted. */
export function resultOf(outcome: Outcome | null): GameResult | undefined {
  if (!outcome || outcome.reason === 'aborted') return undefined;
  return { winner: outcome.winner ?? undefined, reason: outcome.reason === 'abandoned' ? 'abandonment' : outcome.reason };
}

/** The id under which a live game is kept among the saved games. */
export const savedId = (source: Source, game: string): string => `${source}-${game}`;

export function toSavedGame(source: Source, { info, game, outcome, you }: Played, endedAt = Date.now()): SavedGame {
  return newSavedGame({
    id: savedId(source, info.id),
    source,
    variant: game.variant,
    startFen: game.startFen,
    fen: game.fen,
    moves: game.moves.map((move) => move.notation),
    white: { name: nameOf(info.players.white) },
    black: { name: nameOf(info.players.black) },
    orientation: you ?? 'white',
    result: resultOf(outcome),
    createdAt: info.startedAt,
    updatedAt: endedAt,
  });
}

/** Puts the player's own finished game in the saved games and the statistics, once. */
export async function keepGame(source: Source, played: Played, endedAt?: number): Promise<void> {
  const saved = toSavedGame(source, played, endedAt);
  const record = played.you && resultRecord(saved, played.game, played.you);
  if (!record) return;
  if ((await loadGame(saved.id)) === 'missing') await putGames([saved]);
  await addResults([record]);
}
