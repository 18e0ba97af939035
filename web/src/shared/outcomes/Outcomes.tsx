// Wins, draws and losses, as the statistics and an online profile show them.
import type { VNode } from 'preact';
import { locale } from '../../core/i18n';
import './outcomes.css';

export const OUTCOMES = ['win', 'draw', 'loss'] as const;

export type Tally = Record<(typeof OUTCOMES)[number], number>;

export function Figure({ label, value, outcome }: { label: string; value: number | string; outcome?: string }): VNode {
  return (
    <div>
      <dt>
        {outcome && <i class={`outcome-${outcome}`} />}
        {label}
      </dt>
      <dd>{value.toLocaleString(locale.value)}</dd>
    </div>
  );
}

export function Bar({ counts }: { counts: Tally }): VNode {
  return (
    <span class="outcome-bar">
      {OUTCOMES.map((outcome) => counts[outcome] > 0 && <i key={outcome} class={`outcome-${outcome}`} style={{ flexGrow: counts[outcome] }} />)}
    </span>
  );
}
