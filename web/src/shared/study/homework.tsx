// The way from a study screen into a teacher's homework set.
import type { VNode } from 'preact';
import { href, navigate } from '../../core/router';
import type { Variant } from '../../core/rules';
import { IconButton, LinkButton } from '../../core/ui';
import { coachText } from './messages';

export interface HomeworkOffer {
  variant: Variant;
  fen: string;
  /** The solution, as in a `Task`. Without one, the engine proposes its own. */
  lines?: readonly (readonly string[])[];
}

export const TASK_PATH = '/homework/task';

const queryOf = ({ variant, fen, lines = [] }: HomeworkOffer): Record<string, string> => ({
  variant,
  fen,
  ...(lines.length > 0 && { lines: lines.map((line) => line.join(' ')).join(',') }),
});

/** The solution that such an address names, unchecked. */
export const offeredLines = (query: URLSearchParams): string[][] =>
  (query.get('lines') ?? '').split(',').flatMap((line) => (line.trim() ? [line.trim().split(/\s+/)] : []));

/** For a title row. */
export function HomeworkAction({ disabled, ...offer }: HomeworkOffer & { disabled?: boolean }): VNode {
  return <IconButton icon="lesson" label={coachText('addToHomework')} disabled={disabled} onClick={() => navigate(TASK_PATH, { query: queryOf(offer) })} />;
}

/** For a menu. */
export function HomeworkLink(offer: HomeworkOffer): VNode {
  return (
    <LinkButton icon="lesson" href={href(TASK_PATH, queryOf(offer))}>
      {coachText('addToHomework')}
    </LinkButton>
  );
}
