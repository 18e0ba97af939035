import type { VNode } from 'preact';
import type { Tournament, Violation } from '../../core/tournament';
import { Icon } from '../../core/ui';
import { t } from './messages';
import { nameOf } from './view';

/** Names each broken rule of pairing, with its players. */
export function Violations({ tournament, violations }: { tournament: Tournament; violations: Violation[] }): VNode | null {
  if (violations.length === 0) return null;
  return (
    <ul class="otb-warnings error">
      {violations.map((violation, index) => (
        <li key={index}>
          <Icon name="warning" />
          {t(`broken.${violation.kind}`, { player: nameOf(tournament, violation.player), opponent: violation.kind === 'rematch' ? nameOf(tournament, violation.opponent) : '' })}
        </li>
      ))}
    </ul>
  );
}
