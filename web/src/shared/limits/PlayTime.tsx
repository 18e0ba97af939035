import { computed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { defineMessages } from '../../core/i18n';
import { toast } from '../../core/ui';
import { allowance, countPlay } from './meter';
import { MINUTE_MS } from './schedule';

const WARNING_MINUTES = [1, 5];

const t = defineMessages({
  en: { warning: 'Play time ends in {minutes, plural, one {# minute} other {# minutes}}.' },
  tr: { warning: 'Oyun süresi {minutes} dakika sonra bitiyor.' },
});

/** Whether screens where one plays must stay closed. */
export const playIsOver = computed(() => allowance.value.leftMs <= 0);

const warningStage = computed(() => WARNING_MINUTES.find((minutes) => allowance.value.leftMs <= minutes * MINUTE_MS));

function warn(stage: number | undefined): void {
  const minutes = Math.ceil(allowance.peek().leftMs / MINUTE_MS);
  if (stage !== undefined && minutes > 0) toast(t('warning', { minutes }), { kind: 'warning' });
}

/** Counts the time that its children are on screen, and warns before it runs out. */
export function PlayTime({ children }: { children: ComponentChildren }): VNode {
  useEffect(countPlay, []);
  useEffect(() => warningStage.subscribe(warn), []);
  return <>{children}</>;
}
