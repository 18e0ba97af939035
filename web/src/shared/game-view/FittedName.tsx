import type { VNode } from 'preact';
import { isBot } from '../../core/protocol/bots';
import { BOT_MARK } from '../../core/protocol/generated/wire';
import { UserText } from '../../core/ui';
import './fitted-name.css';

/** A name in a box that ends in an ellipsis. A bot's is cut before its mark, so that the mark stays. */
export function FittedName({ name, after = '' }: { name: string; after?: string }): VNode {
  const mark = isBot({ name }) ? BOT_MARK : '';
  return (
    <span class="fitted-name">
      <UserText text={name.slice(0, name.length - mark.length)} />
      <span>{mark + after}</span>
    </span>
  );
}
