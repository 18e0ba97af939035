import type { VNode } from 'preact';
import { resultHeadline, resultReason } from '../../shared/game-view/result-text';
import type { GameResult } from '../../shared/saved-games/saved-game';

/** Face to face, repeats the header's notice or the result for the far player. Screen readers have heard it already. */
export function FarNotice({ notice, result }: { notice?: string; result?: GameResult }): VNode {
  return (
    <p class="game-notice game-far-notice" aria-hidden="true">
      {result ? (
        <>
          <b>{resultHeadline(result)}</b> {resultReason(result)}
        </>
      ) : (
        notice
      )}
    </p>
  );
}
