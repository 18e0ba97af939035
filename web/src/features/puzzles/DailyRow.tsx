import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { appSystem } from '../../core/platform';
import { offlineCopy } from '../../core/pwa/offline';
import { href } from '../../core/router';
import type { Variant } from '../../core/rules';
import { Icon, Row } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { chosenVariant } from '../../shared/variant/chosen';
import { dailyText } from './daily-messages';
import { readProgress, streak } from './progress';
import { useToday } from './use-today';

/** Whoever came to play has left the screen by then. */
const NETWORK_DELAY_MS = 10_000;
/** Reading the puzzles from the device costs only a little work, which waits for the first frames. */
const DEVICE_DELAY_MS = 500;

/** The positions found so far, by variant and day. */
const positions = signal<Record<string, string | undefined>>({});

function useDailyPosition(variant: Variant, day: number, patient: boolean): string | undefined {
  const key = `${variant} ${day}`;
  const onDevice = appSystem !== undefined || offlineCopy.value !== 'none';
  useEffect(() => {
    if (positions.peek()[key]) return undefined;
    const load = async (): Promise<void> => {
      // A module that fails to load is not asked for again, and the puzzle itself needs these.
      if (!onDevice && !navigator.onLine) return;
      const { loadDaily } = await import('./catalogue');
      const { fen } = await loadDaily(variant, day);
      positions.value = { ...positions.peek(), [key]: fen };
    };
    // The row works without its picture.
    const timer = setTimeout(() => void load().catch(() => undefined), patient ? (onDevice ? DEVICE_DELAY_MS : NETWORK_DELAY_MS) : 0);
    return () => clearTimeout(timer);
  }, [key, onDevice]);
  return positions.value[key];
}

/** Opens today's puzzle. If `patient`, its picture waits, to leave the network to a game that is starting. */
export function DailyRow({ variant = chosenVariant.value, patient = false }: { variant?: Variant; patient?: boolean }): VNode {
  const [progress, today] = [readProgress(), useToday()];
  const fen = useDailyPosition(variant, today, patient);
  const { days, shown } = progress[variant];
  const count = streak(progress, today);
  const open = Object.values(progress).some((other) => other.days.includes(today)) || count === 0 ? 'open' : 'keepStreak';
  const picture = fen ? (
    <BoardThumbnail variant={variant} fen={fen} orientation={fen.startsWith('B') ? 'black' : 'white'} />
  ) : (
    <span class="roundel">
      <Icon name="puzzle" />
    </span>
  );
  return (
    <Row
      picture={picture}
      title={dailyText('title')}
      detail={dailyText(days.includes(today) ? 'solved' : shown.includes(today) ? 'shown' : open)}
      badge={count > 0 ? dailyText('days', { count }) : undefined}
      href={href(`/puzzles/${variant}/daily`)}
    />
  );
}
