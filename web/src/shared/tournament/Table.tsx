import type { ComponentChildren, VNode } from 'preact';
import { UserText } from '../../core/ui/UserText';
import { t } from './messages';
import type { PlayerRow } from './view';
import './tournament.css';

/** A table that scrolls sideways when it is too wide, by the keyboard too. */
export function Table({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="tournament-scroll" role="group" aria-label={label} tabIndex={0}>
      <table class="tournament-table">{children}</table>
    </div>
  );
}

export function NameCell({ player }: { player: PlayerRow }): VNode {
  return (
    <th scope="row" class="tournament-name">
      <UserText text={player.name} /> {player.rating !== undefined && <small>{player.rating}</small>} {player.withdrawn && <small>{t('withdrawn')}</small>}
    </th>
  );
}
