import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../core/router';
import { Row, Rows } from '../../core/ui';
import { HomeScreen } from '../../features/home/HomeScreen';
import { LONGEST_WAIT_MS } from '../../features/home/Waiting';
import { expectsNews } from '../../features/online/expects-news';
import type { Waiting } from '../../features/online/slow/plan';
import { DailyRow } from '../../features/puzzles/DailyRow';
import { t } from './messages';
import type * as OnlineParts from './online-parts';

const NOTHING: Waiting = { games: [], challenges: [] };

/** `opened` is what waited when the tab was first drawn. It is undefined while the tab waits for the parts, which is not for long. */
function useOnlineParts(wanted: boolean): { parts?: typeof OnlineParts; opened?: Waiting } {
  const [known, setKnown] = useState<ReturnType<typeof useOnlineParts>>(wanted ? {} : { opened: NOTHING });
  useEffect(() => {
    if (!wanted) return undefined;
    const giveUp = (): void => setKnown((before) => ({ opened: NOTHING, ...before }));
    import('./online-parts').then((parts) => setKnown(({ opened = parts.waitingNow() }) => ({ parts, opened })), giveUp);
    const timer = setTimeout(giveUp, LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return known;
}

export function PlayTab(): VNode {
  const wanted = expectsNews.value;
  const { parts, opened } = useOnlineParts(wanted);
  const rows = (place: 'above' | 'below'): VNode | undefined => parts && opened && <parts.YourMove opened={opened} place={place} />;
  return (
    <HomeScreen actions={wanted && parts && <parts.Bell />} above={wanted && !opened ? null : rows('above')} below={rows('below')}>
      <Rows>
        <DailyRow patient />
        <Row icon="trophy" title={t('tournaments')} detail={t('tournamentsDetail')} href={href('/tournaments')} />
      </Rows>
    </HomeScreen>
  );
}
