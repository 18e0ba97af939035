// The player's saved and imported games.
import { isolate } from '../../../core/i18n';
import type { Color, Variant } from '../../../core/rules';
import { playersLine } from '../../../shared/game-view/names';
import { dateText } from '../../../shared/saved-games/date-text';
import { listedAt } from '../../../shared/saved-games/saved-game';
import { SourceError, type Answer, type ListedGame } from './answer';
import { resultOf, type Match } from './game-index';
import { t } from './messages';
import { currentIndex } from './saved-index';

const MOST_LISTED = 50;

function latest(matches: Match[]): ListedGame[] {
  const dated = matches.map((match) => ({ ...match, at: listedAt(match.summary) }));
  dated.sort((a, b) => b.at - a.at || b.summary.updatedAt - a.summary.updatedAt);
  return dated.slice(0, MOST_LISTED).map(({ summary, ply }) => ({
    title: playersLine(summary),
    detail: [dateText(summary), isolate(summary.name)].filter(Boolean).join(' · '),
    result: resultOf(summary),
    query: { game: summary.id, ply: String(ply) },
  }));
}

/** With `side`, only the games in which the player had that colour. */
export async function askSaved(variant: Variant, fen: string, side: Color | undefined, signal: AbortSignal): Promise<Answer> {
  const index = await currentIndex().catch(() => Promise.reject(new SourceError(t('saved.blocked'), 'retry')));
  signal.throwIfAborted();
  const { moves, matches } = index.find(variant, fen, side);
  return {
    moves,
    listGames: matches.length > 0 ? async () => latest(matches) : undefined,
    note: index.damaged > 0 ? t('saved.damaged', { count: index.damaged }) : undefined,
  };
}
