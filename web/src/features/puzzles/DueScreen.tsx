import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href, navigate, type ScreenProps } from '../../core/router';
import { isVariant, type Variant } from '../../core/rules';
import { Button, Empty, LinkButton, Screen } from '../../core/ui';
import { GameLoading } from '../../shared/game-view';
import { dueOn, loadRepeats, nextDue, type Repeat } from './due';
import { dueText } from './due-text';
import { t } from './messages';
import { NoSuchPuzzle } from './NoSuchPuzzle';
import { notLoaded } from './use-fetched';
import { useToday } from './use-today';

const open = ({ path }: Repeat): void => navigate(path, { query: { from: 'due' }, replace: true });

function Due({ variant, after }: { variant: Variant; after?: string }): VNode {
  const today = useToday();
  const [{ repeats, failure }, setLoaded] = useState<{ repeats?: Repeat[]; failure?: unknown }>({});
  useEffect(() => void loadRepeats(variant).then((found) => setLoaded({ repeats: found }), (error: unknown) => setLoaded({ failure: error })), []);
  const due = dueOn(repeats ?? [], today);
  const next = nextDue(due, after);
  useEffect(() => next && open(next), [next]);
  if (failure) throw notLoaded(failure);
  if (!repeats || next) return <GameLoading />;
  const [skipped] = due;
  return (
    <Screen title={t('due.title')} back={href('/learn')}>
      <Empty icon={skipped ? 'calendar' : 'check'} title={dueText(repeats, today)} text={t('due.help')}>
        {skipped && <Button onClick={() => open(skipped)}>{t('due.open')}</Button>}
        <LinkButton kind="primary" href={href('/puzzles', { variant })}>
          {t('start')}
        </LinkButton>
      </Empty>
    </Screen>
  );
}

/** Passes on to the next that is due `after` a path, and shows itself only when there is none. */
export default function DueScreen({ params: { variant }, query }: ScreenProps): VNode {
  return isVariant(variant) ? <Due variant={variant} after={query.get('after') ?? undefined} /> : <NoSuchPuzzle />;
}
