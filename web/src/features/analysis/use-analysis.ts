import { useEffect, useState } from 'preact/hooks';
import { analyse, deepen, type Analysis } from '../../core/engine';
import { legalMoves, type Game } from '../../core/rules';
import { sleep } from '../../core/time';
import { noteHelp } from '../../shared/study/note-help';

export const BEST_LINES = 3;
const QUICK_SEARCH_MS = 250;
/** The deep search waits this long, by when someone stepping through a game has moved on. */
const DEEP_SEARCH_DELAY_MS = 400;
/** The deep search stops after this long, to spare the battery. */
const DEEP_SEARCH_MS = 20_000;

/** Stopping a search costs the engine its worker and its memory, so the first, short one is left to finish. */
let quickSearch: Promise<unknown> = Promise.resolve();

async function think(game: Game, lines: number, signal: AbortSignal, show: (analysis: Analysis) => void): Promise<void> {
  await quickSearch;
  if (signal.aborted) return;
  void noteHelp(game);
  const first = analyse(game, { lines, timeMs: QUICK_SEARCH_MS, onProgress: show });
  quickSearch = first.catch(() => undefined);
  const quick = await first;
  if (quick.exact) return;
  await sleep(DEEP_SEARCH_DELAY_MS);
  await deepen(game, quick, DEEP_SEARCH_MS, signal, show);
}

/** The engine's view of the game's last position as it deepens. With no game, the engine rests. With `everyMove`, each legal move gets a line. */
export function useAnalysis(game: Game | undefined, everyMove: boolean): Analysis | 'failed' | undefined {
  const [found, setFound] = useState<{ game: Game; value: Analysis | 'failed' } | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    const show = (value: Analysis | 'failed'): void => void (game && !stop.signal.aborted && setFound({ game, value }));
    if (game) think(game, everyMove ? legalMoves(game.variant, game.fen).length : BEST_LINES, stop.signal, show).catch(() => show('failed'));
    return () => stop.abort();
  }, [game, everyMove]);
  return found?.game === game ? found?.value : undefined;
}
