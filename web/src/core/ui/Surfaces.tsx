import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './Icon';
import { UserText } from './UserText';
import { t } from './messages';

interface SurfaceProps {
  title?: string;
  class?: string;
  children?: ComponentChildren;
}

const Title = ({ text }: { text: string }): VNode => (
  <h2>
    <UserText text={text} />
  </h2>
);

/** Paper, for reading and for forms. */
export function Card(props: SurfaceProps): VNode {
  return (
    <section class={`card ${props.class ?? ''}`}>
      {props.title && <Title text={props.title} />}
      {props.children}
    </section>
  );
}

/** Felt in a wooden rim, for the one thing that a screen is about. */
export function Tray(props: SurfaceProps): VNode {
  return (
    <section class={`tray felt ${props.class ?? ''}`}>
      {props.title && <Title text={props.title} />}
      {props.children}
    </section>
  );
}

/** Stands in for what is empty or has failed. `children` say what to do about it. */
export function Empty({ icon, title, text, children }: { icon: IconName; title?: string; text: string; children?: ComponentChildren }): VNode {
  return (
    <Tray class="empty">
      <Icon name={icon} />
      {title && <h2>{title}</h2>}
      <p>{text}</p>
      {children}
    </Tray>
  );
}

export function Loading(): VNode {
  return <p class="loading">{t('loading')}</p>;
}
