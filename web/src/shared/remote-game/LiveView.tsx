import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { showRefusal } from '../../core/protocol/refusal';
import { href } from '../../core/router';
import { opposite, variantName, type Color } from '../../core/rules';
import { IconButton, LinkButton } from '../../core/ui';
import { Board } from '../board';
import { drawCounterText, GameLayout, MoveList } from '../game-view';
import { coachText } from '../study/messages';
import { ChatButton, chatLevel, ChatPanel } from './Chat';
import { ChatPreview } from './chat-preview';
import { Controls, Ending } from './Controls';
import { useGameEffects, useMedia, useWakeLock } from './effects';
import type { LiveGame } from './live-game';
import { LiveMenu } from './LiveMenu';
import { LiveSeat } from './LiveSeat';
import { t } from './messages';
import { overtimeText, usePlayTimeLimit } from './play-time';
import { resultOf, savedId, type Source } from './record';
import type { LiveState } from './state';
import { termsText } from './terms';
import './live.css';

const ROOM_FOR_CHAT = '(min-aspect-ratio: 6/5) and (min-height: 720px)';

export interface LiveViewProps {
  /** Started by the caller. Give the view a `key`, so that each game has its own. */
  live: LiveGame;
  /** `live.state.value`, once there is one. */
  state: LiveState;
  /** How the finished game is filed in the saved games and the statistics. */
  source: Source;
  /** Where the back arrow leads; by default home. */
  back?: string;
  /** Shows another game of the same host: the rematch. */
  onOpen: (game: string) => void;
  /** More buttons for the menu. */
  menu?: (close: () => void) => ComponentChildren;
  /** More buttons beside Rematch. */
  resultActions?: ComponentChildren;
  /** Said under the title, in place of anything else. */
  statusLine?: string;
  /** Takes the toolbar's place until the game is over. */
  prompt?: VNode;
}

/** What must be said under the title, if anything. Chat does not displace it. */
function urgentNotice(live: LiveGame, state: LiveState, lookingBack: boolean): string | undefined {
  const pending = live.pending.value;
  if (state.outcome) return undefined;
  if (pending?.overdue) return t('undelivered', { move: pending.action.text });
  if (!live.current.value) return t('connectionLost');
  if (state.paused) return t('paused');
  if (lookingBack) return t('lookingBack');
  const offer = state.offers.find(({ by }) => by === state.you);
  return offer && t(`${offer.kind}Offered`);
}

function standingNotice(state: LiveState): string {
  const terms = termsText(state.info.settings) + (state.spectators ? ` · ${t('watching', { count: state.spectators })}` : '');
  return state.outcome ? terms : (drawCounterText(state.game.pliesToDraw) ?? overtimeText(state) ?? terms);
}

/** The screen of a game against a person elsewhere, for a player or a spectator. */
export function LiveView({ live, state, source, back, onOpen, menu, resultActions, statusLine, prompt }: LiveViewProps): VNode {
  const { game, you, outcome, rematch } = state;
  const [flipped, setFlipped] = useState(false);
  const [lookedAt, setLookedAt] = useState<number | undefined>(undefined);
  const [menuOpen, setMenuOpen] = useState(false);
  const roomForChat = useMedia(ROOM_FOR_CHAT);
  const [preview] = useState(() => new ChatPreview());
  useGameEffects(live, state, source);
  usePlayTimeLimit(live, state, source);
  useWakeLock(!outcome);
  // A spectator may study an earlier position in peace.
  useEffect(() => void (you && setLookedAt(undefined)), [game]);
  const rematchOnArrival = useRef(rematch);
  useEffect(() => void (rematch && rematch !== rematchOnArrival.current && onOpen(rematch)), [rematch]);

  const ply = Math.min(lookedAt ?? Infinity, game.moves.length);
  const atEnd = ply === game.moves.length;
  const pending = atEnd ? live.pending.value : undefined;
  const undelivered = pending?.overdue ? pending.game.lastMove : undefined;
  const shown = pending && !undelivered ? pending.game : game;
  const fen = atEnd ? shown.fen : (game.moves[ply]?.before ?? game.fen);
  const orientation = flipped ? opposite(you ?? 'white') : (you ?? 'white');
  const flip = (): void => setFlipped(!flipped);
  const closeMenu = (): void => setMenuOpen(false);
  const chatting = chatLevel(state) !== 'off';
  const seat = (color: Color): VNode => <LiveSeat key={color} live={live} state={state} color={color} ply={ply} />;
  const urgent = statusLine ?? urgentNotice(live, state, !atEnd);
  const said = urgent || state.muted ? undefined : preview.text.value;

  return (
    <GameLayout
      title={variantName(game.variant)}
      back={back}
      class={said && 'live-said'}
      notice={urgent ?? said ?? standingNotice(state)}
      actions={
        <>
          {chatting && !roomForChat && <ChatButton live={live} state={state} preview={preview} />}
          <IconButton icon="more" label={t('menu')} onClick={() => setMenuOpen(true)} />
        </>
      }
      top={seat(opposite(orientation))}
      bottom={seat(orientation)}
      board={
        <Board
          variant={game.variant}
          fen={fen}
          lastMove={atEnd ? shown.lastMove : game.moves[ply - 1]}
          orientation={orientation}
          movable={you && !outcome && atEnd && !undelivered ? you : undefined}
          premoves
          onMove={(move) => void live.play(move.notation).catch(showRefusal)}
          arrows={undelivered && [{ path: undelivered.path }]}
        />
      }
      moves={
        <div class="live-side">
          <MoveList
            moves={game.moves.map((move) => move.notation)}
            firstMover={game.moves[0]?.color ?? game.turn}
            ply={ply}
            onPly={(to) => setLookedAt(to < game.moves.length ? to : undefined)}
          />
          {chatting && roomForChat && <ChatPanel live={live} state={state} />}
        </div>
      }
      footer={
        outcome ? (
          <Ending live={live} state={state} onOpen={onOpen}>
            {you && resultOf(outcome) && <LinkButton href={href(`/review/${savedId(source, state.info.id)}`)}>{coachText('review')}</LinkButton>}
            {resultActions}
          </Ending>
        ) : (
          (prompt ?? <Controls live={live} state={state} onFlip={flip} />)
        )
      }
    >
      {menuOpen && (
        <LiveMenu live={live} state={state} source={source} fen={fen} onFlip={flip} onClose={closeMenu}>
          {menu?.(closeMenu)}
        </LiveMenu>
      )}
    </GameLayout>
  );
}
