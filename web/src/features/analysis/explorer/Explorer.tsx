import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { language } from '../../../core/i18n';
import { EXPLORER_PLIES } from '../../../core/protocol/generated/wire';
import { useKept } from '../../../core/router';
import type { Color, Game } from '../../../core/rules';
import { Button, Loading, Segmented } from '../../../core/ui';
import { onlinePlay } from '../../../shared/limits';
import { gamesChanged } from '../../../shared/saved-games/games';
import { noteHelp } from '../../../shared/study/note-help';
import { SourceError, type Answer } from './answer';
import { askBook } from './book-source';
import { Failure } from './Failure';
import { GamesDialog } from './GamesDialog';
import { t } from './messages';
import { MoveTable, type Verdict } from './MoveTable';
import { gamesRead } from './saved-index';
import { askSaved } from './saved-source';
import { askSite, type SiteApi } from './site-source';
import { useAsked } from './use-asked';
import './explorer.css';

const SOURCES = ['book', 'saved', 'site'] as const;
type Source = (typeof SOURCES)[number];

const SIDES = ['all', 'white', 'black'] as const;
type Side = Color | 'all';

function SideChoice({ side, onChange }: { side: Side; onChange: (side: Side) => void }): VNode {
  return (
    <select class="explorer-side" aria-label={t('saved.which')} value={side} onChange={(event) => onChange(event.currentTarget.value as Side)}>
      {SIDES.map((value) => (
        <option key={value} value={value}>
          {t(`saved.${value}`)}
        </option>
      ))}
    </select>
  );
}

/** A component of its own, so that each batch of games redraws only this. */
function ReadingGames(): VNode {
  return gamesRead.value > 0 ? <p class="loading">{t('saved.reading', { count: gamesRead.value })}</p> : <Loading />;
}

interface ExplorerProps {
  game: Game;
  site: SiteApi;
  verdictOf: (move: string) => Verdict | undefined;
  /** Why the engine gives no verdicts, if it has failed. */
  engineProblem?: string;
  onPlay: (move: string) => void;
}

/** What was played from the game's last position, in one source at a time. */
export function Explorer({ game, site, verdictOf, engineProblem, onPlay }: ExplorerProps): VNode {
  const { variant, fen } = game;
  const [source, setSource] = useKept<Source>('explorer.source', 'book');
  const [side, setSide] = useKept<Side>('explorer.side', 'all');
  const [listing, setListing] = useState(false);
  const ask = (signal: AbortSignal): Promise<Answer> => {
    if (source === 'book') return askBook(variant, fen);
    return source === 'saved' ? askSaved(variant, fen, side === 'all' ? undefined : side, signal) : askSite(site, variant, fen, signal);
  };
  const question = [source, side, variant, fen, onlinePlay.value, language.value].join(' ');
  const { value, retry } = useAsked(ask, question, source === 'saved' && gamesChanged.value);
  const answer = value instanceof SourceError ? undefined : value;

  // The explorer is help in a game against the computer, even with the engine off.
  useEffect(() => void noteHelp(game), [game]);
  const list = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    list.current!.scrollTop = 0;
    setListing(false);
  }, [question]);
  const play = (move: string): void => {
    // The move's button goes away, and would take a keyboard's place with it.
    list.current!.focus({ preventScroll: true });
    if (!game.outcome) onPlay(move);
  };

  const caption = t(source === 'saved' ? `saved.${side}` : `${source}.caption`);
  return (
    <section class="explorer study-sheet paper" aria-label={t('title')}>
      <Segmented label={t('source')} hideLabel choices={SOURCES.map((name) => ({ value: name, label: t(name) }))} value={source} onChange={setSource} />
      <header>
        {source === 'saved' ? <SideChoice side={side} onChange={setSide} /> : <h2>{caption}</h2>}
        <Button kind="quiet" icon="folder" disabled={!answer?.listGames} onClick={() => setListing(true)}>
          {t('games')}
        </Button>
      </header>
      <div ref={list} class="explorer-moves" role="group" aria-label={caption} aria-busy={!value} tabIndex={0}>
        {!value && (source === 'saved' ? <ReadingGames /> : <Loading />)}
        {value instanceof SourceError && <Failure error={value} onRetry={retry} />}
        {answer?.moves.length === 0 && <p class="explorer-message">{t(`${source}.empty`, { moves: EXPLORER_PLIES / 2 })}</p>}
        {answer && answer.moves.length > 0 && <MoveTable moves={answer.moves} verdictOf={verdictOf} onPlay={play} />}
        {answer?.note && <p class="explorer-message muted">{answer.note}</p>}
        {engineProblem && (
          <p class="explorer-message error" role="alert">
            {engineProblem}
          </p>
        )}
      </div>
      {listing && answer?.listGames && <GamesDialog caption={caption} listGames={answer.listGames} onClose={() => setListing(false)} />}
    </section>
  );
}
