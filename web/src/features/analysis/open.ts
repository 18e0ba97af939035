import { describeRefusal, readPdn, type PdnGame } from '../../core/pdn';
import { Game, isVariant, type Color, type Variant } from '../../core/rules';
import { newId } from '../../core/storage/database';
import { toPdn } from '../../shared/game-pdn/convert';
import { loadGame } from '../../shared/saved-games/games';
import { noteHelp } from '../../shared/study/note-help';
import { chosenVariant } from '../../shared/variant/chosen';
import { findDraft } from './drafts';
import { bookGame } from './explorer/book-source';
import { t } from './messages';
import { Study } from './study';

export interface Opened {
  study: Study;
  orientation: Color;
}

function recordOf(variant: Variant, fen?: string, moves: string[] = []): PdnGame {
  return { variant, startFen: Game.from(variant, fen, moves).startFen, tags: [], mainLine: { plies: moves.map((move) => ({ move })) } };
}

/** A game that we wrote. Throws if it is damaged. */
function readRecord(text: string): PdnGame {
  const [entry] = readPdn(text);
  if (entry?.kind === 'read') return entry.game;
  throw new Error(entry ? describeRefusal(entry) : t('nothingPasted'));
}

/** The source's draft if it has one, which was edited and so comes before the original. `ply` counts the original's moves. */
function resume(source: string, original: () => PdnGame, ply: number | undefined): Study {
  const draft = findDraft(source);
  const record = draft ? readRecord(draft.pdn) : original();
  const study = new Study(source, record, draft?.branches ?? record.mainLine.plies.map(() => 0), draft);
  if (ply === undefined) study.goTo(study.view.peek().node);
  else study.showLine((draft ? original() : record).mainLine.plies.slice(0, ply).map(({ move }) => move));
  return study;
}

/** A game from the explorer. Its draft is named by its end too, since a later book has other games under the same numbers. */
function openListed(name: string, record: PdnGame, ply: number | undefined): Opened {
  const { fen, moves } = Game.from(record.variant, record.startFen, record.mainLine.plies.map(({ move }) => move));
  return { study: resume([name, moves.length, fen].join(' '), () => record, ply), orientation: 'white' };
}

/**
 * Opens what the address names: `game`, `site`, `draft`, or `variant` with `book` or with `fen` and `moves`; with none, the last draft.
 * Throws, in the user's language, if it cannot.
 */
export async function openStudy(query: URLSearchParams, fetchSiteGame: (id: string) => Promise<PdnGame>): Promise<Opened> {
  const [id, siteId, book, draft, variant, fen, moves] = ['game', 'site', 'book', 'draft', 'variant', 'fen', 'moves'].map((name) => query.get(name) || undefined);
  const ply = /^\d+$/.test(query.get('ply') ?? '') ? Number(query.get('ply')) : undefined;
  if (id) {
    const saved = await loadGame(id).catch(() => 'missing');
    if (typeof saved === 'string') throw new Error(t('noGame'));
    const study = resume([id, saved.moves.length, saved.fen].join(' '), () => readRecord(toPdn(saved)), ply);
    await noteHelp(Game.from(saved.variant, saved.startFen), id);
    return { study, orientation: saved.orientation };
  }
  if (siteId) return openListed(`site-${siteId}`, await fetchSiteGame(siteId), ply);
  if (variant && !isVariant(variant)) throw new Error(t('noVariant', { variant: variant.slice(0, 30) }));
  const chosen = isVariant(variant) ? variant : chosenVariant.peek();
  if (book) return openListed(`book-${chosen}-${book}`, await bookGame(chosen, book), ply);
  const named = variant || fen ? [chosen, fen, moves].join(' ') : undefined;
  const study = resume(named ?? draft ?? findDraft()?.source ?? newId(), () => recordOf(chosen, fen, moves?.split(' ')), named ? ply : undefined);
  return { study, orientation: study.firstMover };
}

/** Starts a draft from a pasted game, or else from the start, and returns its name. */
export function startDraft(variant: Variant, record = recordOf(variant)): string {
  const source = newId();
  new Study(source, record, []).keep();
  return source;
}
