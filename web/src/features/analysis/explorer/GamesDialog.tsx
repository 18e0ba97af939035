import type { VNode } from 'preact';
import { href } from '../../../core/router';
import { Dialog, Loading, Row, Rows, UserText } from '../../../core/ui';
import { resultHeadline } from '../../../shared/game-view';
import { SourceError, type ListedGame } from './answer';
import { Failure } from './Failure';
import { t } from './messages';
import { useAsked } from './use-asked';

function GameRow({ title, detail, result, query, onOpen }: ListedGame & { onOpen: () => void }): VNode {
  const standing = result ? resultHeadline({ winner: result === 'draw' ? undefined : result, reason: '' }) : t('noResult');
  return (
    <Row
      title={title}
      detail={
        <>
          {standing} · <UserText text={detail} />
        </>
      }
      href={href('/analysis', query)}
      onClick={onOpen}
    />
  );
}

interface GamesDialogProps {
  /** Says which games these are. */
  caption: string;
  listGames: () => Promise<ListedGame[]>;
  onClose: () => void;
}

export function GamesDialog({ caption, listGames, onClose }: GamesDialogProps): VNode {
  const { value: games, retry } = useAsked(listGames, caption, listGames);
  return (
    <Dialog title={t('gamesTitle')} onClose={onClose}>
      {games === undefined && <Loading />}
      {games instanceof SourceError && <Failure error={games} onRetry={retry} />}
      {Array.isArray(games) && (
        <div class="explorer-games">
          <Rows title={caption}>
            {games.map((game, index) => (
              <GameRow key={index} {...game} onOpen={onClose} />
            ))}
          </Rows>
        </div>
      )}
    </Dialog>
  );
}
