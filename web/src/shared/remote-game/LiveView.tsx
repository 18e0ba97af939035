import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { showRefusal } from '../../core/protocol/refusal';
import { opposite, type Color } from '../../core/rules';
import { Button, IconButton } from '../../core/ui';
import { Board } from '../board';
import { usePlaque } from '../game-end/use-plaque';
import { drawCounterText, GameLayout, MoveList, type Alert, type Tool } from '../game-view';
import { useMedia } from '../game-view/use-media';
import { useShownPly } from '../game-view/use-shown-ply';
import { variantText } from '../game-view/variant-text';
import { RulesSheet } from '../rules-guide/RulesButton';
import { ShareSheet } from '../share/ShareSheet';
import { ChatButton, chatLevel, ChatPanel } from './Chat';
import { ChatPreview } from './chat-preview';
import { Controls, Prompt } from './Controls';
import { useGameEffects, useWakeLock } from './effects';
import { Ending } from './Ending';
import type { LiveGame } from './live-game';
import { LiveMenu } from './LiveMenu';
import { LiveSeat } from './LiveSeat';
import { t } from './messages';
import { overtimeText, usePlayTimeLimit } from './play-time';
import { toSavedGame, type Source } from './record';
import type { LiveState } from './state';
import { termsText } from './terms';
import { useDraft } from './use-draft';
import { useSeries } from './use-series';
import './live.css';

const ROOM_FOR_CHAT = '(min-aspect-ratio: 6/5) and (min-height: 720px)';

export interface LiveViewProps {
  /** Started by the caller. Give the view a `key`, so that each game has its own. */
  live: LiveGame;
  /** `live.state.value`, once there is one. */
  state: LiveState;
  /** How the finished game is filed in the saved games and the statistics. */
  source: Source;
  /** Asks when a game that is already over ended. */
  findEnd?: () => Promise<number | null>;
  /** Where the back arrow leads; by default home. */
  back?: string;
  /** Shows another game of the same host: the rematch. */
  onOpen: (game: string) => void;
  /** More buttons for the menu. */
  menu?: (close: () => void) => ComponentChildren;
  /** More switches for the menu. */
  switches?: ComponentChildren;
  /** One more for a player's toolbar. */
  tool?: Tool;
  /** Takes Rematch's place once the opponent has left. */
  whileAway?: VNode;
  /** A button beside Rematch. */
  resultActions?: ComponentChildren;
  /** Trouble with the link, said in place of any other. */
  statusLine?: string;
  /** Takes the toolbar's place until the game is over. */
  prompt?: VNode;
  /** A move is shown, and sent only once the player has confirmed it. */
  confirmMoves?: boolean;
  /** Why the player cannot type in the chat. */
  chatNote?: string;
  /** Stands above the moves. */
  aside?: VNode;
  /** Shown in the place of the whole screen, while the game's records are kept up. */
  instead?: VNode;
}

function trouble(live: LiveGame, state: LiveState): string | undefined {
  const pending = live.pending.value;
  if (state.outcome) return undefined;
  if (pending?.overdue) return t('undelivered', { move: pending.action.text });
  if (live.isCutOff) return t('connectionLost');
  return state.paused && !state.slow ? t('paused') : undefined;
}

/** The one thing most worth saying under the title. */
function notice(state: LiveState, lookingBack: boolean): string {
  const { game, info, spectators } = state;
  const terms = [variantText(game.variant).option, termsText(info.settings, state.slow?.days), spectators && t('watching', { count: spectators })].filter(Boolean).join(' · ');
  if (state.outcome) return terms;
  if (lookingBack) return t('lookingBack');
  const offer = state.offers.find(({ by }) => by === state.you);
  return offer ? t(`${offer.kind}Offered`) : (drawCounterText(game.pliesToDraw) ?? overtimeText(state) ?? terms);
}

/** The screen of a game against a person elsewhere, for a player or a spectator. */
export function LiveView(props: LiveViewProps): VNode {
  const { live, state, source, back, onOpen, menu, resultActions, statusLine, prompt } = props;
  const { game, you, outcome, rematch, slow } = state;
  const [draft, setDraft] = useDraft(state);
  const [flipped, setFlipped] = useState(false);
  // A spectator may study an earlier position in peace.
  const [ply, showPly] = useShownPly(live.id, game, !you);
  const [settledFen, setSettledFen] = useState('');
  const [sheet, setSheet] = useState<'menu' | 'rules' | 'share' | undefined>(undefined);
  const roomForChat = useMedia(ROOM_FOR_CHAT);
  const [preview] = useState(() => new ChatPreview());
  useGameEffects(live, state, source, props.findEnd);
  usePlayTimeLimit(live, state, source);
  useWakeLock(!outcome && !slow);
  useSeries(live, state, source);
  const rematchOnArrival = useRef(rematch);
  useEffect(() => void (rematch && rematch !== rematchOnArrival.current && onOpen(rematch)), [rematch]);

  const atEnd = ply === game.moves.length;
  const pending = atEnd ? live.pending.value : undefined;
  const undelivered = pending?.overdue ? pending.game.lastMove : undefined;
  const shown = pending && !undelivered ? pending.game : (draft ?? game);
  const fen = atEnd ? shown.fen : game.fenAt(ply);
  const orientation = flipped ? opposite(you ?? 'white') : (you ?? 'white');
  const flip = (): void => setFlipped(!flipped);
  const plaque = usePlaque(live.id, outcome !== null, settledFen === fen);
  const closeSheet = (): void => setSheet(undefined);
  const share = (): void => setSheet('share');
  const step = (to: number): void => {
    showPly(to);
    plaque.setOpen(false);
  };
  const chatting = chatLevel(state) !== 'off';
  const seat = (color: Color): VNode => <LiveSeat key={color} live={live} state={state} color={color} fen={fen} />;
  const urgent = statusLine ?? trouble(live, state);
  const said = urgent ?? (state.muted ? undefined : preview.text.value);
  const alert: Alert | undefined = said === undefined ? undefined : { text: said, tone: urgent ? 'trouble' : 'chat' };
  const send = (notation: string): void => {
    setDraft(undefined);
    live.play(notation).catch(showRefusal);
  };
  const drafted = atEnd ? draft?.lastMove?.notation : undefined;
  const question = drafted && (
    <Prompt text={t('sendMove', { move: drafted })}>
      <Button onClick={() => setDraft(undefined)}>{t('cancel')}</Button>
      <Button kind="primary" onClick={() => send(drafted)}>
        {t('confirm')}
      </Button>
    </Prompt>
  );

  if (props.instead) return props.instead;
  return (
    <GameLayout
      title={variantText(game.variant).game}
      back={back}
      notice={notice(state, !atEnd)}
      alert={alert}
      actions={
        <>
          {chatting && !roomForChat && <ChatButton live={live} state={state} note={props.chatNote} preview={preview} />}
          <IconButton icon="book" label={t('rules')} onClick={() => setSheet('rules')} />
          <IconButton icon="more" label={t('menu')} onClick={() => setSheet('menu')} />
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
          premoves={!slow}
          onMove={({ notation }) => (props.confirmMoves ? setDraft(notation) : send(notation))}
          onSettled={setSettledFen}
          arrows={undelivered && [{ path: undelivered.path }]}
        />
      }
      moves={
        <>
          {props.aside && <div class="live-aside">{props.aside}</div>}
          <MoveList moves={game.moves.map((move) => move.notation)} firstMover={game.moves[0]?.color ?? game.turn} ply={ply} onPly={step} />
          {chatting && roomForChat && <ChatPanel live={live} state={state} note={props.chatNote} />}
        </>
      }
      footer={
        outcome ? (
          <Ending live={live} state={state} source={source} plaque={plaque} onOpen={onOpen} onShowPly={showPly} onShare={share} whileAway={props.whileAway}>
            {resultActions}
          </Ending>
        ) : (
          question || (prompt ?? <Controls live={live} state={state} tool={props.tool} onFlip={flip} />)
        )
      }
    >
      {sheet === 'menu' && (
        <LiveMenu live={live} state={state} fen={fen} onFlip={flip} onShare={share} onClose={closeSheet} switches={props.switches}>
          {menu?.(closeSheet)}
        </LiveMenu>
      )}
      {sheet === 'rules' && <RulesSheet variant={game.variant} onClose={closeSheet} />}
      {sheet === 'share' && <ShareSheet game={toSavedGame(source, state)} ply={ply} orientation={orientation} onClose={closeSheet} />}
    </GameLayout>
  );
}
