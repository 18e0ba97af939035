import { computed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { toast } from '../../core/ui';
import { limitsText } from './messages';
import { MINUTE_MS } from './schedule';
import { allowance, countPlay } from './usage';

const WARNING_MINUTES = [1, 5];

/** Whether screens where one plays must stay closed. */
export const playIsOver = computed(() => allowance.value.leftMs <= 0);

const warningStage = computed(() => WARNING_MINUTES.find((minutes) => allowance.value.leftMs <= minutes * MINUTE_MS));

function warn(stage: number | undefined): void {
  const minutes = Math.ceil(allowance.peek().leftMs / MINUTE_MS);
  if (stage !== undefined && minutes > 0) toast(limitsText('warning', { minutes }), { kind: 'warning' });
}

/** Counts the time that its children are on screen, and warns before it runs out. */
export function PlayTime({ children }: { children: ComponentChildren }): VNode {
  useEffect(countPlay, []);
  useEffect(() => warningStage.subscribe(warn), []);
  return <>{children}</>;
}
