import type { VNode } from 'preact';
import { language } from '../../core/i18n';
import { href } from '../../core/router';
import { variantName } from '../../core/rules';
import { Icon, IconButton } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { gameTitle, playersLine, resultHeadline, sideAgainstComputer } from '../../shared/game-view';
import { isResumable, type GameSummary } from '../../shared/saved-games/saved-game';
import { t } from './messages';

function Mark({ icon, label }: { icon: 'undo' | 'hint'; label: string }): VNode {
  return (
    <span role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

export function GameRow({ game, onOptions }: { game: GameSummary; onOptions: () => void }): VNode {
  const title = gameTitle(game);
  const standing = game.result ? resultHeadline(game.result, sideAgainstComputer(game)) : t(isResumable(game) ? 'inProgress' : 'noResult');
  const date = new Date(game.updatedAt).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <div class="game-row">
      <a href={href(`/game/${game.id}`)}>
        <span class="game-row-board" aria-hidden="true">
          <BoardThumbnail variant={game.variant} fen={game.fen} />
        </span>
        <span class="game-row-text">
          <b>{title}</b>
          <small>{[variantName(game.variant), game.name ? playersLine(game) : date].join(' · ')}</small>
          <small>
            <em data-live={isResumable(game)}>{standing}</em> · {t('moves', { count: Math.ceil(game.plies / 2) })}
            {game.usedUndo && <Mark icon="undo" label={t('usedUndo')} />}
            {game.usedHint && <Mark icon="hint" label={t('usedHint')} />}
            {game.name && ` · ${date}`}
          </small>
        </span>
      </a>
      <IconButton icon="more" label={t('options', { title })} onClick={onOptions} />
    </div>
  );
}
