import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../core/router';
import type { Variant } from '../../core/rules';
import { Row } from '../../core/ui';
import { anyScheduled, dueOn, loadRepeats, type Repeat } from './due';
import { dueText } from './due-text';
import { t } from './messages';
import { duePath } from './paths';
import { useToday } from './use-today';

/** Shows while anything is to come back. Its count follows, once it is known which of them still exist. */
export function DueRow({ variant }: { variant: Variant }): VNode | null {
  const today = useToday();
  const [loaded, setLoaded] = useState<Partial<Record<Variant, Repeat[]>>>({});
  useEffect(() => {
    // The row works without its count.
    loadRepeats(variant).then((repeats) => setLoaded((before) => ({ ...before, [variant]: repeats })), () => undefined);
  }, [variant, today]);
  if (!anyScheduled(variant)) return null;
  const repeats = loaded[variant];
  return (
    <Row
      icon="calendar"
      title={t('due.title')}
      detail={repeats ? dueText(repeats, today) : t('due.about')}
      badge={(repeats && dueOn(repeats, today).length) || undefined}
      href={href(duePath(variant))}
    />
  );
}
