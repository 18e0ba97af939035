import type { ComponentChildren, VNode } from 'preact';
import { opposite, type Color } from '../../core/rules';
import { PieceIcon } from '../board';
import { t } from './messages';

interface PlayerBarProps {
  color: Color;
  name: ComponentChildren;
  /** Such as "Your move". */
  status?: string;
  /** It is this player's turn. */
  active: boolean;
  /** How many pieces this player has taken. */
  captured: number;
  /** A clock, or buttons. */
  children?: ComponentChildren;
}

export function PlayerBar({ color, name, status, active, captured, children }: PlayerBarProps): VNode {
  return (
    <div class={active ? 'player player-active' : 'player'} data-color={color}>
      <PieceIcon color={color} />
      <div class="player-text">
        <b>{name}</b>
        <div>
          {captured > 0 && (
            <span class="captured" role="img" aria-label={t('captured', { count: captured })}>
              <span>
                {Array.from({ length: captured }, (_, index) => (
                  <span key={index}>
                    <PieceIcon color={opposite(color)} />
                  </span>
                ))}
              </span>
              {captured}
            </span>
          )}
          {status && <span class="player-status">{status}</span>}
        </div>
      </div>
      {children}
    </div>
  );
}
