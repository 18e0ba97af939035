// Keeps the app within the server's reach on every screen, and announces what arrives.
import { computed, effect } from '@preact/signals';
import { app, checkHost } from '../../../core/platform';
import type { Notice } from '../../../core/protocol/generated/wire';
import { NOTICES_PATH } from '../../../core/protocol/notices';
import { isRefusal } from '../../../core/protocol/refusal';
import { address, navigate } from '../../../core/router';
import { loadRules } from '../../../core/rules/load';
import { toast } from '../../../core/ui';
import { knownAccount } from '../../../shared/limits/player';
import { ownLiveGames, pathOf } from '../../../shared/remote-game/own-games';
import '../activity';
import { api } from '../api';
import { account, channel, holdConnection } from '../connection';
import { expectsNews, setGuestExpectsNews } from '../expects-news';
import { t as common } from '../messages';
import { challengePath } from '../paths';
import { keepPushCurrent } from '../push/keep-current';
import { visible } from '../visible';
import { callToBoards, roundOf } from './call-to-board';
import { describe } from './describe';
import { onArrival, unread } from './inbox';
import { t } from './messages';

/** The socket's `started` announces these. */
const startedLive = new Set<string>();
let listening = false;

/** Aborts once none of the notices is new any more: read on any device, visited, or withdrawn. */
function whileUnread(notices: Notice[]): AbortSignal {
  const stale = new AbortController();
  const stop = effect(() => void (unread.value.some(({ seq }) => notices.some((notice) => notice.seq === seq)) || stale.abort()));
  stale.signal.addEventListener('abort', stop);
  return stale.signal;
}

function announce(arrived: Notice[], atStart: boolean): void {
  // A browser has had its notifications, and has the bell. The phone app has had none.
  if (atStart && !app) return;
  const { path: here } = address.peek();
  // It would cover the game's own notes, and lead away from a running clock.
  if (ownLiveGames('online', 'nearby').some((game) => pathOf(game) === here)) return;
  // A challenge's screen says what became of it, and its game has its id.
  const isSaid = ({ about }: Notice): boolean =>
    'game' in about ? (about.type === 'gameStarted' && startedLive.has(about.game)) || here === challengePath(about.game) : 'challenge' in about && here === challengePath(about.challenge);
  const fresh = arrived.filter((notice) => !isSaid(notice) && !roundOf(notice));
  const [only] = fresh;
  if (!only) return;
  const { text, path } = fresh.length === 1 ? describe(only) : { text: t('several', { count: fresh.length }), path: NOTICES_PATH };
  toast(text, { action: { label: common('open'), run: () => navigate(path) }, signal: whileUnread(fresh) });
}

/** Connecting would then make a guest unasked, and so drop a child's limits and the list of games without a word. */
async function sessionHasEnded(): Promise<boolean> {
  if (account.peek() || (await checkHost()) !== 'server') return false;
  const hasEnded = await api.me().then(() => false, (error: unknown) => isRefusal(error, 'notLoggedIn'));
  if (!hasEnded || account.peek()) return false;
  if (knownAccount.value) toast(common('loggedOut'), { kind: 'warning' });
  else setGuestExpectsNews(false);
  return true;
}

export async function listen(): Promise<void> {
  if (listening) return;
  listening = true;
  channel.listen((message) => message.type === 'started' && startedLive.add(message.info.id));
  onArrival(announce);
  callToBoards();
  keepPushCurrent();
  // Each connection brings the games that have ended, which are replayed. A screen reports a failure to load.
  const [hasEnded] = await Promise.all([sessionHasEnded(), loadRules().catch(() => undefined)]);
  const isWanted = computed(() => expectsNews.value && visible.value && (!hasEnded || account.value !== undefined));
  effect(() => (isWanted.value ? holdConnection() : undefined));
}
