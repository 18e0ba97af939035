import { useEffect, useRef, useState } from 'preact/hooks';
import type { TournamentSummary } from '../../../core/protocol/generated/wire';
import { api } from '../api';
import { account, channel } from '../connection';
import { announceChange, news } from '../news';
import { mayPass, type Result } from '../use-request';
import { visible } from '../visible';
import { hasEnded, isFinal, type Tournament } from './sheet';

const QUICK_MS = 3000;
const SLOW_MS = 30_000;

export interface Followed extends Tournament {
  /** When the next round opens, as a reading of `performance.now()`, since the device's clock may be wrong. */
  opensAt: number | undefined;
}

/** In a slow tournament too, people sit and watch others enter. */
const isQuiet = (summary: TournamentSummary): boolean => hasEnded(summary) || (summary.terms.days !== null && summary.stage === 'running');

/** Polls while the page is visible and results may come. After an error that may pass, the last value stays beside it. */
export function useTournament(id: string): Result<Followed> {
  const [result, setResult] = useState<Result<Followed>>({});
  const known = useRef<Followed | undefined>(undefined);
  const me = account.value?.id;
  const isVisible = visible.value;
  useEffect(() => {
    if (!me || !isVisible) return undefined;
    let stopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      const before = known.current;
      try {
        const { summary, sheet, now } = await api.tournament(id, before?.summary.revision);
        if (stopped) return;
        const kept = sheet ?? before?.sheet;
        const opensAt = summary.nextRoundAt === null ? undefined : performance.now() + summary.nextRoundAt - now;
        known.current = kept && { summary, sheet: kept, opensAt };
        setResult({ value: known.current });
        if (known.current && isFinal(known.current)) return;
        // One change often brings another, and a game that has just ended is counted a moment later.
        timer = setTimeout(() => void poll(), isQuiet(summary) && !sheet ? SLOW_MS : QUICK_MS);
      } catch (error) {
        if (stopped) return;
        setResult(mayPass(error) ? { value: before, error, retry: announceChange } : { error });
        if (mayPass(error)) timer = setTimeout(() => void poll(), QUICK_MS);
      }
    };
    void poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [id, me, isVisible, news.value, channel.connected.value]);
  return result;
}
