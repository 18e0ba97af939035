import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readSetup, type Color } from '../../core/rules';
import { Icon, UserText } from '../../core/ui';
import { PieceIcon } from '../board';
import { materialOf } from './material';
import { t } from './messages';
import './player.css';

interface PlayerBarProps {
  color: Color;
  name: ComponentChildren;
  /** Such as "Your move". */
  status?: string;
  /** Stands under the name while there is no status: a rating, or a level. */
  about?: ComponentChildren;
  /** It is this player's turn. */
  active: boolean;
  /** The position on the board. */
  fen: string;
  /** A clock, or buttons. */
  children?: ComponentChildren;
}

export function PlayerBar({ color, name, status, about, active, fen, children }: PlayerBarProps): VNode {
  const { lead, kings } = useMemo(() => materialOf(readSetup(fen).pieces, color), [fen, color]);
  return (
    <div class={active ? 'player wood player-active' : 'player wood'} data-color={color}>
      <PieceIcon color={color} />
      <div class="player-text">
        <b>{typeof name === 'string' ? <UserText class="one-line" text={name} /> : name}</b>
        {status ? <span class="player-status">{status}</span> : about && <span class="player-about">{about}</span>}
      </div>
      {lead + kings > 0 && (
        <div class="material" dir="ltr">
          {lead > 0 && (
            <span role="img" aria-label={t('lead', { count: lead })}>
              +{lead}
            </span>
          )}
          {kings > 0 && (
            <span role="img" aria-label={t('kings', { count: kings })}>
              <Icon name="crown" />
              {kings}
            </span>
          )}
        </div>
      )}
      {children}
    </div>
  );
}
