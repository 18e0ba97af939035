// Pieces that several online screens share.
import type { VNode } from 'preact';
import { isolate, locale } from '../../core/i18n';
import type { Account, GameInfo, GameSettings, Player } from '../../core/protocol/generated/wire';
import { variantName } from '../../core/rules';
import { Switch } from '../../core/ui';
import { versus } from '../../shared/game-view/names';
import { nameOf } from '../../shared/remote-game/record';
import { termsText } from '../../shared/remote-game/terms';
import { t } from './messages';

export const playerText = (player: Player): string => (player.rating === null ? nameOf(player) : `${isolate(nameOf(player))} (${player.rating})`);
export const pairText = ({ players }: GameInfo): string => versus(playerText(players.white), playerText(players.black));
export const momentText = (time: number): string => new Date(time).toLocaleString(locale.value, { day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' });
export const settingsText = (settings: Omit<GameSettings, 'fen'>): string => `${variantName(settings.variant)} · ${termsText(settings)}`;

/** `barred` says why a registered player cannot have a rated game either. */
export function RatedSwitch(props: { me: Account; checked: boolean; onChange: (rated: boolean) => void; barred?: string }): VNode {
  const why = props.me.kind === 'guest' ? t('ratedNeedsAccount') : props.barred;
  return <Switch label={t('rated')} description={why} checked={props.checked && !why} disabled={why !== undefined} onChange={props.onChange} />;
}
