// Pieces that several online screens share.
import type { ComponentChildren, VNode } from 'preact';
import { BoardThumbnail } from '../board';
import { termsText } from '../live/terms';
import { nameOf } from '../live/record';
import { timeLabel } from '../play/SetupForm';
import { TIME_CONTROLS, timeControl, type Setup } from '../play/setup';
import { colorName, variantChoices, variantName } from '../rules';
import { Segmented, Switch } from '../ui';
import type { Account, Color, GameInfo, GameSettings, Player, TimeControl, Variant } from './generated/wire';
import { t } from './messages';

export type Time = Setup['time'];

export function clockOf(time: Time): TimeControl | null {
  const control = timeControl(time);
  return control ? { initialSeconds: control.minutes * 60, incrementSeconds: control.seconds } : null;
}

export const playerText = (player: Player): string => nameOf(player) + (player.rating === null ? '' : ` (${player.rating})`);
export const pairText = ({ players }: GameInfo): string => `${playerText(players.white)} – ${playerText(players.black)}`;
export const settingsText = (settings: Omit<GameSettings, 'fen'>): string => `${variantName(settings.variant)} · ${termsText(settings)}`;

export function VariantChoice({ value, onChange }: { value: Variant; onChange: (variant: Variant) => void }): VNode {
  return <Segmented class="online-variants" label={t('variant')} hideLabel choices={variantChoices()} value={value} onChange={onChange} />;
}

export function ColorChoice({ value, onChange }: { value: Color | null; onChange: (color: Color | null) => void }): VNode {
  const choices = (['white', 'random', 'black'] as const).map((color) => ({ value: color, label: color === 'random' ? t(color) : colorName(color) }));
  return <Segmented label={t('color')} choices={choices} value={value ?? 'random'} onChange={(color) => onChange(color === 'random' ? null : color)} />;
}

export function ClockChoice(props: { value: Time; onChange: (time: Time) => void; orNone?: boolean }): VNode {
  const times = TIME_CONTROLS.filter((time) => props.orNone || time !== 'none');
  return (
    <label class="field">
      <span class="label">{t('clock')}</span>
      <select value={props.value} onChange={(event) => props.onChange(times[event.currentTarget.selectedIndex] ?? props.value)}>
        {times.map((time) => (
          <option key={time} value={time}>
            {timeLabel(time)}
          </option>
        ))}
      </select>
    </label>
  );
}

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
