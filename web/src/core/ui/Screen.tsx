import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { backHref } from '../router';
import { Icon } from './Icon';
import { t } from './messages';

/** Names the browser tab. Put the ref on the screen's heading, which takes the focus on arrival. */
export function useScreenTitle(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement | null>(null);
  useEffect(() => {
    document.title = title === 'Dama' ? title : `${title} · Dama`;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

interface ScreenProps {
  title: string;
  /** The `href` of the back arrow; by default home, or the game that the screen was opened from. */
  back?: string;
  /** Buttons at the end of the title row. */
  actions?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** The frame of a scrolling screen: back arrow, title, and a centred column. */
export function Screen({ title, back = backHref(), actions, wide, children }: ScreenProps): VNode {
  const heading = useScreenTitle(title);
  return (
    <main class={wide ? 'screen screen-wide' : 'screen'}>
      <header class="screen-header">
        <a class="icon-button" href={back} aria-label={t('back')} title={t('back')}>
          <Icon name="back" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      {children}
    </main>
  );
}

export function Card(props: { title?: string; class?: string; children?: ComponentChildren }): VNode {
  return (
    <section class={`card ${props.class ?? ''}`}>
      {props.title && <h2>{props.title}</h2>}
      {props.children}
    </section>
  );
}
