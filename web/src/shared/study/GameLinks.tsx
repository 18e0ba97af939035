import type { VNode } from 'preact';
import { href } from '../../core/router';
import { LinkButton } from '../../core/ui';
import { coachText } from './messages';

/** Menu items that open a saved game in the review and, after `ply` moves, on the analysis board. */
export function GameLinks({ id, ply }: { id: string; ply?: number }): VNode {
  return (
    <>
      <LinkButton icon="chart" href={href(`/review/${id}`)}>
        {coachText('reviewGame')}
      </LinkButton>
      <LinkButton icon="search" href={href('/analysis', { game: id, ...(ply !== undefined && { ply: String(ply) }) })}>
        {coachText('analyse')}
      </LinkButton>
    </>
  );
}
