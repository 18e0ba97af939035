// Fetches a screen's code, and recovers when the network fails meanwhile.
import type { ComponentType } from 'preact';
import { loadNewTexts } from '../core/i18n/choice';
import { reloadIfReachable } from '../core/pwa/reload';
import type { ScreenProps } from '../core/router';
import { loadRules } from '../core/rules/load';
import type { Route } from './routes';

type Screen = ComponentType<ScreenProps>;

export const loadedScreens = new Map<Route, Screen>();
const loading = new Map<Route, Promise<Screen>>();
/** A script or style that failed to load is not asked for again until the page reloads, whichever screen needs it. */
let needsReload = false;

async function fetchScreen(route: Route): Promise<Screen> {
  const [module] = await Promise.all([route.load(), loadRules()]);
  await Promise.all([module.prepare?.(), loadNewTexts()]);
  loadedScreens.set(route, module.default);
  return module.default;
}

/** Starts fetching a screen ahead of need. `loadScreen` reports a failure. */
export function preloadScreen(route: Route): Promise<Screen> {
  const screen = loading.get(route) ?? fetchScreen(route);
  loading.set(route, screen);
  screen.catch(() => undefined);
  return screen;
}

/** Undefined if the page is reloading instead. */
export async function loadScreen(route: Route): Promise<Screen | undefined> {
  if (needsReload && !loadedScreens.has(route) && (await reloadIfReachable())) return undefined;
  return preloadScreen(route).catch((error: unknown) => {
    needsReload = true;
    throw error;
  });
}
