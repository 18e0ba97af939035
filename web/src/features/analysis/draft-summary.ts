import { isolate } from '../../core/i18n';
import { readPdn } from '../../core/pdn';
import { prettyMove, type Variant } from '../../core/rules';
import type { Draft } from './drafts';
import { t } from './messages';

const MOVES_IN_TITLE = 4;

export interface DraftSummary {
  title: string;
  /** The end of the main line. Absent if the draft cannot be read. */
  board?: { variant: Variant; fen: string };
}

/** Names a draft by its event, its players or its first moves, whichever it has. */
export function summariseDraft({ pdn }: Draft): DraftSummary {
  const [entry] = readPdn(pdn);
  if (entry?.kind !== 'read') return { title: t('damagedDraft') };
  const { variant, tags, mainLine } = entry.game;
  const tag = (name: string): string[] => tags.flatMap(([key, value]) => (key.toLowerCase() === name && value !== '?' ? value : []));
  const moves = mainLine.plies.slice(0, MOVES_IN_TITLE).map(({ move }) => prettyMove(move));
  const title = tag('event')[0] || [...tag('white'), ...tag('black')].map(isolate).join(' – ') || moves.join(' ') || t('positionOnly');
  return { title, board: { variant, fen: entry.finalFen } };
}
