import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './Icon';

interface Look {
  kind?: 'primary' | 'secondary' | 'quiet' | 'danger';
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}

interface Action {
  onClick?: () => void;
  disabled?: boolean;
  /** Makes the button a toggle. */
  pressed?: boolean;
  /** Takes taps in a quick run, as Undo does. Other buttons ignore the second half of a double tap. */
  repeats?: boolean;
}

const classes = ({ kind = 'secondary', class: extra = '' }: Look): string => `button button-${kind} ${extra}`;

export function Button(props: Look & Action & { type?: 'button' | 'submit' }): VNode {
  return (
    <button
      type={props.type ?? 'button'}
      class={classes(props)}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      data-repeats={props.repeats}
      onClick={() => props.onClick?.()}
    >
      {props.icon && <Icon name={props.icon} />}
      <span>{props.children}</span>
    </button>
  );
}

export function LinkButton(props: Look & { href: string }): VNode {
  return (
    <a class={classes(props)} href={props.href}>
      {props.icon && <Icon name={props.icon} />}
      <span>{props.children}</span>
    </a>
  );
}

export function IconButton(props: Action & { icon: IconName; label: string; class?: string }): VNode {
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ''}`}
      aria-label={props.label}
      title={props.label}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      data-repeats={props.repeats}
      onClick={() => props.onClick?.()}
    >
      <Icon name={props.icon} />
    </button>
  );
}
