// The site's public games.
import { locale } from '../../../core/i18n';
import type { PdnGame } from '../../../core/pdn';
import { checkHost } from '../../../core/platform';
import type { ExplorerGame, ExplorerPosition, GameRecord } from '../../../core/protocol/generated/wire';
import { describeRefusal, isOffline, isRefusal } from '../../../core/protocol/refusal';
import type { Variant } from '../../../core/rules';
import { sleep } from '../../../core/time';
import { versus } from '../../../shared/game-view/names';
import { onlinePlay } from '../../../shared/limits';
import { nameOf, resultOf } from '../../../shared/remote-game/record';
import { moveCounts, SourceError, type Answer, type ListedGame } from './answer';
import { t } from './messages';

/** The server's routes, which belong to the online feature. Both reject with a `Refusal`. */
export interface SiteApi {
  explorer: (variant: Variant, fen: string) => Promise<ExplorerPosition>;
  game: (id: string) => Promise<GameRecord>;
}

/** Someone who steps quickly through a game has moved on by then, and the site is not asked. */
const PAUSE_MS = 120;

async function request<Value>(ask: () => Promise<Value>, notFound: string): Promise<Value> {
  if (onlinePlay.peek() !== 'on') throw new SourceError(t('site.restricted'));
  const host = await checkHost();
  if (host === 'static') throw new SourceError(t('site.noServer'));
  if (host === 'unreachable') throw new SourceError(t('site.offline'), 'retry');
  try {
    return await ask();
  } catch (error) {
    if (isRefusal(error, 'notFound')) throw new SourceError(notFound);
    if (isRefusal(error, 'restricted')) throw new SourceError(t('site.restricted'));
    // The game is on another device.
    if (isRefusal(error, 'notNow')) throw new SourceError(t('closed'), 'retry');
    throw new SourceError(isOffline(error) ? t('site.offline') : describeRefusal(error), 'retry');
  }
}

function listed({ id, players, winner, endedAt, ply }: ExplorerGame): ListedGame {
  return {
    title: versus(nameOf(players.white), nameOf(players.black)),
    detail: new Date(endedAt).toLocaleDateString(locale.value, { dateStyle: 'medium' }),
    result: winner ?? 'draw',
    query: { site: id, ply: String(ply) },
  };
}

export async function askSite(site: SiteApi, variant: Variant, fen: string, signal: AbortSignal): Promise<Answer> {
  await sleep(PAUSE_MS);
  signal.throwIfAborted();
  const { moves, games } = await request(() => site.explorer(variant, fen), t('site.old'));
  return {
    moves: moves.map(({ text, whiteWins, draws, blackWins }) => moveCounts(text, whiteWins, draws, blackWins)),
    listGames: games.length > 0 ? async () => games.map(listed) : undefined,
  };
}

/** Throws, in the user's language, if the site has no such finished game or cannot be asked. */
export async function siteGame(site: SiteApi, id: string): Promise<PdnGame> {
  const { info, startFen, moves, outcome } = await request(() => site.game(id), t('site.noGame'));
  const result = resultOf(outcome);
  if (!result) throw new SourceError(t('site.noGame'));
  const tags: PdnGame['tags'] = [
    ['White', nameOf(info.players.white)],
    ['Black', nameOf(info.players.black)],
  ];
  return { variant: info.settings.variant, startFen, tags, mainLine: { plies: moves.map((move) => ({ move })) }, result: result.winner ?? 'draw' };
}
