import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChatLevel, ChatLine, Preset } from '../../core/protocol/generated/wire';
import { showRefusal } from '../../core/protocol/refusal';
import { Button, Dialog, fieldDirection, IconButton, UserText } from '../../core/ui';
import { chat } from '../limits';
import { stricterChat } from '../limits/policy';
import { chatText, presetText, t } from './chat-messages';
import type { ChatPreview } from './chat-preview';
import { sender } from './Controls';
import type { LiveGame } from './live-game';
import { seatName } from './LiveSeat';
import { isUnderWay, type LiveState } from './state';

const LONGEST_MESSAGE = 140;
const OPENING: Preset[] = ['hello', 'goodLuck', 'haveFun'];
const MIDDLE: Preset[] = ['niceMove', 'oops', 'mustGo'];
const ENDING: Preset[] = ['wellPlayed', 'goodGame', 'thanks', 'bye'];
const PRESETS = [...OPENING, ...MIDDLE, ...ENDING];

interface ChatProps {
  live: LiveGame;
  state: LiveState;
  note?: string;
}

/** The player's own limits hold even against a host that ignores them. */
export const chatLevel = (state: LiveState): ChatLevel => stricterChat(state.chatLevel, chat.value);

function readableLines(state: LiveState): ChatLine[] {
  const readable = ({ message }: ChatLine): boolean => (message.type === 'preset' ? PRESETS.includes(message.preset) : chatLevel(state) === 'on');
  return state.chat.filter((line) => readable(line) && !(state.muted && line.by !== state.you));
}

function Writer({ live }: { live: LiveGame }): VNode {
  const [draft, setDraft] = useState('');
  const send = (event: Event): void => {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft('');
    live.act({ type: 'say', message: { type: 'text', text } }).catch((error: unknown) => {
      setDraft((typedSince) => typedSince || text);
      showRefusal(error);
    });
  };
  return (
    <form class="chat-writer" onSubmit={send}>
      <input
        class="input"
        aria-label={t('message')}
        placeholder={t('message')}
        maxLength={LONGEST_MESSAGE}
        autocomplete="off"
        enterkeyhint="send"
        dir={fieldDirection(draft)}
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <Button type="submit">{t('send')}</Button>
    </form>
  );
}

export function ChatPanel({ live, state, note }: ChatProps): VNode {
  const log = useRef<HTMLDivElement | null>(null);
  const lines = readableLines(state);
  const free = chatLevel(state) === 'on';
  useLayoutEffect(() => {
    if (!log.current) return undefined;
    // An observer also reports once at the start, and when a dialog has opened.
    const observer = new ResizeObserver(() => log.current?.scrollTo(0, log.current.scrollHeight));
    observer.observe(log.current);
    return () => observer.disconnect();
  }, [lines.length]);
  const fitting = state.outcome ? ENDING : isUnderWay(state) ? MIDDLE : OPENING;
  return (
    <section class="chat paper" aria-label={t('chat')}>
      <div ref={log} class="chat-log" role="log" aria-label={t('messages')} tabIndex={0}>
        {lines.map(({ seq, by, message }) => (
          <p key={seq} class={by === state.you ? 'chat-line chat-own' : 'chat-line'}>
            <b><UserText text={seatName(state, by)} /></b> <UserText text={chatText(message)} />
          </p>
        ))}
        {state.muted && <p class="muted">{t('muted')}</p>}
        {!state.muted && !note && lines.length === 0 && <p class="muted">{t(free ? 'empty' : 'presetsOnly')}</p>}
      </div>
      {state.you && (
        <div class="chat-presets" role="group" aria-label={t('phrases')}>
          {[...new Set([...fitting, ...PRESETS])].map((preset) => (
            <button key={preset} type="button" onClick={sender(live, { type: 'say', message: { type: 'preset', preset } })}>
              <span>{presetText(preset)}</span>
            </button>
          ))}
        </div>
      )}
      {state.you && free && <Writer live={live} />}
      {note && <small class="muted">{note}</small>}
    </section>
  );
}

/** The chat on a screen with no room for the panel: a button that counts what is unread. */
export function ChatButton({ live, state, note, preview }: ChatProps & { preview: ChatPreview }): VNode {
  const [open, setOpen] = useState(false);
  const [readTo, setReadTo] = useState(state.seq);
  const unread = open ? [] : readableLines(state).filter(({ seq, by }) => seq > readTo && by !== state.you);
  const latest = unread.at(-1);
  useEffect(() => {
    if (latest) preview.offer(t('said', { name: seatName(state, latest.by), text: chatText(latest.message) }));
  }, [latest?.seq]);
  const close = (): void => {
    setReadTo(state.seq);
    setOpen(false);
  };
  return (
    <span class="chat-button" data-unread={latest && unread.length}>
      <IconButton icon="chat" label={latest ? t('unread', { count: unread.length }) : t('chat')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('chat')} onClose={close}>
          <ChatPanel live={live} state={state} note={note} />
        </Dialog>
      )}
    </span>
  );
}
