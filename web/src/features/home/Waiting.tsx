import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../core/router';
import { variantName } from '../../core/rules';
import { Row, Rows, UserText } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { gameTitle } from '../../shared/game-view/names';
import { ownLiveGames } from '../../shared/remote-game/own-games';
import { OwnGameRows } from '../../shared/remote-game/OwnGameRows';
import { gamesChanged, latestUnfinishedGame } from '../../shared/saved-games/games';
import type { GameSummary } from '../../shared/saved-games/saved-game';
import { t } from './messages';

/** How long the Play tab waits for the rows above its button. */
export const LONGEST_WAIT_MS = 500;

/** `null` until storage has answered, or has kept the screen waiting too long. */
export function useUnfinishedGame(): GameSummary | undefined | null {
  const [game, setGame] = useState<GameSummary | undefined | null>(null);
  useEffect(() => {
    void latestUnfinishedGame().then(setGame);
    const timer = setTimeout(() => setGame((known) => known ?? undefined), LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [gamesChanged.value]);
  return game;
}

/** What waits for the player. A game in which somebody else waits too comes first. */
export function Waiting({ unfinished }: { unfinished: GameSummary | undefined }): VNode | null {
  const live = ownLiveGames('online', 'nearby');
  if (live.length === 0 && !unfinished) return null;
  return (
    <Rows>
      <OwnGameRows games={live} />
      {unfinished && (
        <Row
          picture={<BoardThumbnail variant={unfinished.variant} fen={unfinished.fen} />}
          title={t('continue')}
          detail={
            <>
              <span class="home-line"><UserText class="one-line" text={gameTitle(unfinished)} /></span>
              {t('continueDetail', { variant: variantName(unfinished.variant), move: Math.floor(unfinished.plies / 2) + 1 })}
            </>
          }
          href={href(`/game/${unfinished.id}`)}
        />
      )}
    </Rows>
  );
}
