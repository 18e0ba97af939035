import { signal } from '@preact/signals';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { isolate } from '../i18n';
import { backHref, goBack, restoreScroll } from '../router';
import { Icon } from './Icon';
import { UserText } from './UserText';
import { t } from './messages';

/** Names the browser tab. Put the ref on the screen's heading, which takes the focus on arrival. */
export function useScreenTitle(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement | null>(null);
  useEffect(() => {
    document.title = title === 'Dama' ? title : `${isolate(title)} · Dama`;
  }, [title]);
  useLayoutEffect(restoreScroll, []);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

/** How many screens want the whole window. While any does, the shell shows neither tabs nor notices. */
export const fullScreens = signal(0);

/** For a game. Such a screen places its own `Toasts`. */
export function useFullScreen(): void {
  useLayoutEffect(() => {
    fullScreens.value++;
    return () => void fullScreens.value--;
  }, []);
}

/** Returns to the screen before, as it was left. After a link from outside there is none, and it leads to `fallback`. */
export function BackLink({ fallback = '#/' }: { fallback?: string }): VNode {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goBack(fallback);
  };
  return (
    <a class="icon-button" href={backHref(fallback)} aria-label={t('back')} title={t('back')} onClick={onClick}>
      <Icon name="back" />
    </a>
  );
}

interface ScreenProps {
  title: string;
  /** Where the back arrow leads if no screen came before; by default home. A tab's own screen has no arrow. */
  back?: string | false;
  /** Buttons at the end of the title row. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** The frame of a scrolling screen: back arrow, title, and a centred column. */
export function Screen({ title, back, actions, wide, class: extra = '', children }: ScreenProps): VNode {
  const heading = useScreenTitle(title);
  return (
    <main class={`screen ${wide ? 'screen-wide' : ''} ${extra}`}>
      <header class="screen-header wood">
        {back !== false && <BackLink fallback={back} />}
        <h1 ref={heading} tabIndex={-1}>
          <UserText text={title} />
        </h1>
        {actions}
      </header>
      {children}
    </main>
  );
}
