import { useEffect, useState } from 'preact/hooks';
import { gamesChanged } from '../saved-games/games';
import { flushJournal } from '../saved-games/journal';
import { listResults, type ResultRecord } from '../saved-games/results';

/** Includes a game that has only just ended. If storage is full or blocked, that is the ones that wait in the journal. */
export async function currentResults(): Promise<ResultRecord[]> {
  const waiting = (await flushJournal()).flatMap(({ result }) => result ?? []);
  const stored = await listResults().catch(() => []);
  return [...new Map([...waiting, ...stored].map((result) => [result.id, result])).values()];
}

/** The results, as this tab and others change them. Undefined until they are read, which they are only if `wanted`. */
export function useResults(wanted: boolean): ResultRecord[] | undefined {
  const [results, setResults] = useState<ResultRecord[] | undefined>(undefined);
  useEffect(() => {
    let isLatest = true;
    if (wanted) void currentResults().then((read) => isLatest && setResults(read));
    return () => void (isLatest = false);
  }, [wanted, gamesChanged.value]);
  return wanted ? results : undefined;
}
