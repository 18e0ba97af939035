import { Fragment, type VNode } from 'preact';
import './command.css';

/** Text for a terminal. One tap selects it whole. Each word is a box, or a line could break at the hyphens of a flag. */
export function Command({ text }: { text: string }): VNode {
  return (
    <code class="command" translate={false} dir="ltr">
      {text.split(' ').map((word, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <span>{word}</span>
        </Fragment>
      ))}
    </code>
  );
}
