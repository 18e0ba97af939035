import type { VNode } from 'preact';
import { href } from '../../core/router';
import { Button, LinkButton } from '../../core/ui';
import { ResultPanel, sideAgainstComputer } from '../../shared/game-view';
import { startRematch } from '../../shared/new-game/start';
import type { SavedGame } from '../../shared/saved-games/saved-game';
import { coachText } from '../../shared/study/messages';
import { t } from './messages';
import { Notes } from './Notes';
import { useRatingNote } from './use-rating-note';

/** What stands under a game that is over, or is only replayed. `fen` and `ply` are what the board shows. */
export function GameOver({ saved, fen, ply }: { saved: SavedGame; fen: string; ply: number }): VNode {
  const note = useRatingNote(saved);
  return (
    <>
      {saved.pdn && <Notes pdn={saved.pdn} ply={ply} />}
      <ResultPanel result={saved.result} viewer={sideAgainstComputer(saved)} note={note}>
        {saved.moves.length > 0 && <LinkButton href={href(`/review/${saved.id}`)}>{coachText('review')}</LinkButton>}
        {saved.source === 'local' ? (
          <>
            <Button kind="primary" onClick={() => void startRematch(saved)}>
              {t('rematch')}
            </Button>
            <LinkButton href={href('/')}>{t('newGame')}</LinkButton>
          </>
        ) : (
          <>
            <LinkButton href={href('/new', { variant: saved.variant, fen })}>{t('playOn')}</LinkButton>
            <LinkButton href={href('/games')}>{t('savedGames')}</LinkButton>
          </>
        )}
      </ResultPanel>
    </>
  );
}
