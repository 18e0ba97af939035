// Keeps what the device knows of the player's games and account true, on screens that have no connection to the server.
import { computed, effect } from '@preact/signals';
import { address } from '../core/router';
import { knownAccount } from '../shared/limits/player';
import { ownGamesChanged, ownLiveGames, pathOf } from '../shared/remote-game/own-games';

const CHECK_EVERY_MS = 10_000;

/** Without a network, what was last heard stands. */
const refresh = (what: 'refreshOwnGames' | 'refreshAccount'): void => void import('../features/online/refresh').then((module) => module[what]()).catch(() => undefined);

export function watchOwnGames(): void {
  addEventListener('storage', ownGamesChanged);
  const hasGameElsewhere = computed(() => ownLiveGames('online').some((game) => pathOf(game) !== address.value.path));
  effect(() => {
    if (!hasGameElsewhere.value) return undefined;
    const check = (): void => void (document.hidden || refresh('refreshOwnGames'));
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => clearInterval(timer);
  });
  // A parent may have marked the account from another device.
  address.subscribe(({ path }) => path === '/nearby' && knownAccount.value && refresh('refreshAccount'));
}
