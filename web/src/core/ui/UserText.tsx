import type { VNode } from 'preact';
import { direction } from '../i18n';
import { balanced, directionIn } from '../i18n/bidi';

/** A name, a title or a message, which runs its own way. A bare `<bdi>` would not hold one with direction controls of its own. */
export function UserText({ text = '', class: className }: { text: string | undefined; class?: string }): VNode {
  return (
    <bdi class={className} dir={directionIn(direction.value, text)}>
      {balanced(text)}
    </bdi>
  );
}

/** The `dir` of a field for words. With `auto`, an empty one would run left to right in Arabic too. */
export const fieldDirection = (value: string | null | undefined): 'auto' | undefined => (value ? 'auto' : undefined);
