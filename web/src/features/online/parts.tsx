// Pieces that several online screens share.
import type { ComponentChildren, VNode } from 'preact';
import type { Account, GameInfo, GameSettings, Player, Variant } from '../../core/protocol/generated/wire';
import { variantName } from '../../core/rules';
import { Switch } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { nameOf } from '../../shared/remote-game/record';
import { termsText } from '../../shared/remote-game/terms';
import { t } from './messages';

export const playerText = (player: Player): string => nameOf(player) + (player.rating === null ? '' : ` (${player.rating})`);
export const pairText = ({ players }: GameInfo): string => `${playerText(players.white)} – ${playerText(players.black)}`;
export const settingsText = (settings: Omit<GameSettings, 'fen'>): string => `${variantName(settings.variant)} · ${termsText(settings)}`;

/** `barred` says why a registered player cannot have a rated game either. */
export function RatedSwitch(props: { me: Account; checked: boolean; onChange: (rated: boolean) => void; barred?: string }): VNode {
  const why = props.me.kind === 'guest' ? t('ratedNeedsAccount') : props.barred;
  return <Switch label={t('rated')} description={why} checked={props.checked && !why} disabled={why !== undefined} onChange={props.onChange} />;
}

interface RowProps {
  title: ComponentChildren;
  detail: ComponentChildren;
  /** Makes the text a link. */
  href?: string;
  position?: { variant: Variant; fen: string };
  /** A button at the end. */
  children?: ComponentChildren;
}

/** An item of a `<ul class="online-list">`. */
export function Row({ title, detail, href, position, children }: RowProps): VNode {
  const content = (
    <>
      {position && (
        <span class="online-thumbnail" aria-hidden="true">
          <BoardThumbnail variant={position.variant} fen={position.fen} />
        </span>
      )}
      <span class="online-row-text">
        <b>{title}</b>
        <small>{detail}</small>
      </span>
    </>
  );
  return (
    <li>
      {href ? <a href={href}>{content}</a> : <div>{content}</div>}
      {children}
    </li>
  );
}
