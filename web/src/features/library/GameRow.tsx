import type { VNode } from 'preact';
import { href } from '../../core/router';
import { variantName } from '../../core/rules';
import { Icon, IconButton, UserText } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { gameTitle, playerName, resultHeadline, sideAgainstComputer } from '../../shared/game-view';
import { FittedName } from '../../shared/game-view/FittedName';
import { dateText } from '../../shared/saved-games/date-text';
import { isResumable, type GameSummary } from '../../shared/saved-games/saved-game';
import { t } from './messages';

function Mark({ icon, label }: { icon: 'undo' | 'hint'; label: string }): VNode {
  return (
    <span role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

/** Where the two names do not fit on one line, each gets its own. */
function Players({ game }: { game: GameSummary }): VNode {
  return (
    <span class="game-row-players">
      <span>
        <FittedName name={playerName(game, 'white')} after=" –" />
      </span>{' '}
      <span>
        <FittedName name={playerName(game, 'black')} />
      </span>
    </span>
  );
}

export function GameRow({ game, onOptions }: { game: GameSummary; onOptions: () => void }): VNode {
  const title = gameTitle(game);
  const standing = game.result ? resultHeadline(game.result, sideAgainstComputer(game)) : t(isResumable(game) ? 'inProgress' : 'noResult');
  const isWon = game.result?.winner !== undefined && game.result.winner === sideAgainstComputer(game);
  return (
    <div class="game-row">
      <a href={href(`/game/${game.id}`)}>
        <span class="game-row-board" aria-hidden="true">
          <BoardThumbnail variant={game.variant} fen={game.fen} />
        </span>
        <span class="game-row-text">
          <b>{game.name ? <UserText class="one-line" text={game.name} /> : <Players game={game} />}</b>
          {game.name && (
            <small>
              <Players game={game} />
            </small>
          )}
          {game.version && <mark>{t('version', game.version)}</mark>}
          <small>{[dateText(game), variantName(game.variant)].join(' · ')}</small>
          <small>
            <em class={isWon ? 'brass' : undefined} data-live={isResumable(game)}>{standing}</em> · {t('moves', { count: Math.ceil(game.plies / 2) })}
            {(game.usedUndo || game.allowedUndo) && <Mark icon="undo" label={t('usedUndo')} />}
            {game.usedHint && <Mark icon="hint" label={t('usedHint')} />}
          </small>
        </span>
      </a>
      <IconButton icon="more" label={t('options', { title })} onClick={onOptions} />
    </div>
  );
}
