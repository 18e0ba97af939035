import { address, navigate, type Address } from '../../core/router';
import { opposite, startFen, type Color } from '../../core/rules';
import { newId } from '../../core/storage/database';
import { sideAgainstComputer } from '../game-view/names';
import { deleteGame, latestUnfinishedGame } from '../saved-games/games';
import { saveThroughJournal } from '../saved-games/journal';
import { keepGamesQuietly } from '../saved-games/keep';
import { newSavedGame, type SavedGame } from '../saved-games/saved-game';
import { timeControl, type Setup } from './setup';

/** A game that was opened and left before any move would only clutter the saved games. */
async function discardUntouchedGame(): Promise<void> {
  const latest = await latestUnfinishedGame();
  if (latest && latest.plies === 0 && !latest.usedUndo && !latest.name && latest.fen === startFen(latest.variant)) {
    await deleteGame(latest.id);
  }
}

/** Each visit to a screen has an `Address` of its own, and starts one game, however often it is asked to. */
const started = new WeakMap<Address, Promise<void>>();

function open(game: SavedGame): Promise<void> {
  const visit = address.peek();
  if (!started.has(visit)) started.set(visit, saveAndShow(game));
  return started.get(visit)!;
}

async function saveAndShow(game: SavedGame): Promise<void> {
  keepGamesQuietly();
  // If storage fails, the game screen finds the game in the journal, and gives the warning.
  await discardUntouchedGame().catch(() => undefined);
  await saveThroughJournal({ game: { ...game, writer: newId() }, baseWriter: '', baseRevision: 0 }).catch(() => undefined);
  navigate(`/game/${game.id}`, { replace: !['', '#/'].includes(location.hash) });
}

/** Starts a local game, from `fen` if given, and opens it. */
export function startGame(setup: Setup, fen = startFen(setup.variant)): Promise<void> {
  const drawn: Color = Math.random() < 0.5 ? 'white' : 'black';
  const color = setup.color === 'random' ? drawn : setup.color;
  const time = timeControl(setup.time);
  return open(
    newSavedGame({
      variant: setup.variant,
      startFen: fen,
      clock: time && { initialMs: time.minutes * 60_000, incrementMs: time.seconds * 1000, afterPlyMs: [], spentMs: 0 },
      ...(setup.opponent === 'computer'
        ? { orientation: color, [opposite(color)]: { level: setup.level } }
        : { faceToFace: setup.faceToFace }),
    }),
  );
}

/** The same game again, with the colours exchanged. */
export function startRematch(game: SavedGame): Promise<void> {
  const { variant, white, black, faceToFace, clock } = game;
  return open(
    newSavedGame({
      variant,
      startFen: game.startFen,
      white: black,
      black: white,
      faceToFace,
      orientation: opposite(sideAgainstComputer(game) ?? game.orientation),
      clock: clock && { ...clock, afterPlyMs: [], spentMs: 0 },
    }),
  );
}
