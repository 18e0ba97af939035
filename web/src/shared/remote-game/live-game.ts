import { batch, signal } from '@preact/signals';
import type { Channel, Heard } from '../../core/protocol/channel';
import type { Action, Event } from '../../core/protocol/generated/wire';
import { isOffline, Refusal } from '../../core/protocol/refusal';
import { RulesError, type Game } from '../../core/rules';
import { applyEvent, readSnapshot, readStatus, type LiveState } from './state';

/** A move that is unanswered for this long is taken off the board until the host confirms it. */
const OVERDUE_MS = 1000;

/** The player's move, until the host has confirmed it. */
export interface PendingMove {
  action: Extract<Action, { type: 'move' }>;
  seen: number;
  /** The game as it will be. */
  game: Game;
  overdue: boolean;
}

/** One game on a host, followed over a channel: it catches up after every break, and delivers each move once. */
export class LiveGame {
  /** Undefined until the first snapshot. */
  readonly state = signal<LiveState | undefined>(undefined);
  /** Whether `state` is up to date: the link is up, and a snapshot has come over it. */
  readonly current = signal(false);
  readonly pending = signal<PendingMove | undefined>(undefined);
  /** Why the game cannot be followed. */
  readonly failure = signal<unknown>(undefined);
  private readonly listeners = new Set<(event: Event) => void>();
  private readonly unanswered = new Map<string, Promise<void>>();

  /** `code` lets a spectator into a private game. */
  constructor(
    private readonly channel: Channel,
    readonly id: string,
    private readonly code?: string,
  ) {}

  /** Whether to tell the player that the link is down. A slow game is followed afresh whenever its page returns, which is no fault. */
  get isCutOff(): boolean {
    return !(this.state.value?.slow ? this.channel.connected : this.current).value;
  }

  /** Follows the game until the returned function is called. */
  start(): () => void {
    const stopListening = this.channel.listen((message) => this.receive(message));
    const stopFollowing = this.channel.connected.subscribe((connected) => (connected ? this.follow() : (this.current.value = false)));
    return () => {
      stopListening();
      stopFollowing();
      this.current.value = false;
      this.channel.request({ type: 'unfollow', game: this.id }).catch(() => undefined);
    };
  }

  /** Hears each event after it is applied, but not those that a snapshot covers. */
  onEvent(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Anything but a move. It is sent once, however often it is asked for before its answer, and rejects with a `Refusal`. */
  act(action: Exclude<Action, { type: 'move' }>): Promise<void> {
    const key = JSON.stringify(action);
    const send = (): Promise<void> => this.channel.request({ type: 'act', game: this.id, seen: this.state.peek()?.seq ?? 0, action });
    const answer = this.unanswered.get(key) ?? send().finally(() => this.unanswered.delete(key));
    this.unanswered.set(key, answer);
    return answer;
  }

  /** Sends a move, again after each reconnection if need be. Rejects if the host refuses it, or if another was played in its place. */
  async play(text: string): Promise<void> {
    const state = this.state.peek();
    if (!state || state.outcome || state.game.turn !== state.you || this.pending.peek()) return;
    const action = { type: 'move', text, thinkMs: Math.round(performance.now() - state.positionAt) } as const;
    const move = { action, seen: state.seq, game: state.game.play(text), overdue: !this.current.peek() };
    const isPending = (): boolean => this.pending.peek()?.action === action;
    this.pending.value = move;
    const timer = setTimeout(() => isPending() && (this.pending.value = { ...move, overdue: true }), OVERDUE_MS);
    try {
      while (isPending() && !(await this.deliver(move))) await this.untilCurrent();
      // The player may have moved on another device while this one was cut off.
      const played = this.state.peek()?.game.moves[state.game.moves.length];
      if (played && played.notation !== move.game.lastMove?.notation) throw new Refusal('stale');
    } finally {
      clearTimeout(timer);
      if (isPending()) this.pending.value = undefined;
    }
  }

  private async deliver({ action, seen }: PendingMove): Promise<boolean> {
    if (!this.current.peek()) return false;
    try {
      await this.channel.request({ type: 'act', game: this.id, seen, action });
      return true;
    } catch (error) {
      if (isOffline(error)) return false;
      throw error;
    }
  }

  private async untilCurrent(): Promise<void> {
    let unsubscribe: (() => void) | undefined;
    await new Promise<void>((resolve) => (unsubscribe = this.current.subscribe((current) => current && resolve())));
    unsubscribe?.();
  }

  private follow(): void {
    this.current.value = false;
    this.channel.request({ type: 'follow', game: this.id, code: this.code }).catch((error: unknown) => {
      if (!isOffline(error)) this.failure.value = error;
    });
  }

  private receive(message: Heard): void {
    const state = this.state.peek();
    const now = performance.now();
    try {
      if (message.type === 'snapshot' && message.snapshot.info.id === this.id) {
        const next = { ...readSnapshot(message.snapshot, now), slow: state?.slow, tournament: state?.tournament };
        // An unchanged position keeps its arrival time, so that the time since counts as thinking and not as lag.
        const unchanged = state?.game.fen === next.game.fen && state.game.moves.length === next.game.moves.length;
        this.update(unchanged ? { ...next, game: state.game, positionAt: state.positionAt } : next);
      }
      if (!state || !this.current.peek() || !('game' in message) || message.game !== this.id) return;
      if (message.type === 'status') this.update({ ...state, ...readStatus(message.status, now) });
      else if (message.type === 'deadline') this.update({ ...state, slow: { days: message.days, deadline: message.deadline ?? undefined } });
      else if (message.type === 'tournament') this.update({ ...state, tournament: message.tournament });
      else if (message.type !== 'event') return;
      else if (message.seq > state.seq + 1) this.follow();
      else if (message.seq > state.seq) {
        this.update(applyEvent(state, message.event, now));
        for (const listener of this.listeners) listener(message.event);
      }
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.failure.value = new Refusal('illegalMove');
    }
  }

  private update(next: LiveState): void {
    batch(() => {
      if (next.outcome || next.game !== this.state.peek()?.game) this.pending.value = undefined;
      this.state.value = next;
      this.current.value = true;
      this.failure.value = undefined;
    });
  }
}
