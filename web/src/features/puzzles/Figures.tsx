import type { ComponentChildren, VNode } from 'preact';
import './puzzles.css';

/** A row of large figures, each under its label. */
export function Figures({ figures }: { figures: readonly (readonly [label: string, value: ComponentChildren])[] }): VNode {
  return (
    <dl class="puzzle-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
