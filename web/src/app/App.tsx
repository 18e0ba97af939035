import { computed } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { address, matchPath, type ScreenProps } from '../core/router';
import { loadRules } from '../core/rules/load';
import { Button, Screen, Toasts } from '../core/ui';
import { playIsOver } from '../shared/limits';
import { PlayTime } from '../shared/limits/PlayTime';
import { staysOpen } from '../shared/remote-game/overtime';
import { t } from './messages';
import { breakRoute, routes, type Route } from './routes';

const loadedScreens = new Map<Route, ComponentType<ScreenProps>>();

async function loadScreen(route: Route): Promise<ComponentType<ScreenProps>> {
  const [module] = await Promise.all([route.load(), loadRules()]);
  await module.prepare?.();
  return module.default;
}

/** Starts fetching the first screen, so that it does not wait its turn behind the language. `LazyScreen` reports a failure. */
export function preloadScreen(): void {
  const route = routes.find(({ path }) => matchPath(path, address.peek().path));
  if (route) loadScreen(route).catch(() => undefined);
}

function Failure({ error }: { error: unknown }): VNode {
  return (
    <Screen title={t('failed')}>
      <p>{t('failedHelp')}</p>
      <p class="muted">{String(error)}</p>
      <Button kind="primary" onClick={() => location.reload()}>
        {t('retry')}
      </Button>
    </Screen>
  );
}

function LazyScreen({ route, ...props }: { route: Route } & ScreenProps): VNode | null {
  const [renderError] = useErrorBoundary((error) => console.error(error));
  const [loadError, setLoadError] = useState<unknown>(undefined);
  const [Loaded, setLoaded] = useState(() => loadedScreens.get(route));
  useEffect(() => {
    loadScreen(route).then((screen) => {
      loadedScreens.set(route, screen);
      setLoaded(() => screen);
    }, setLoadError);
  }, [route]);
  const error: unknown = renderError ?? loadError;
  if (error) return <Failure error={error} />;
  return Loaded ? <Loaded {...props} /> : null;
}

const isFinishing = computed(() => playIsOver.value && staysOpen(address.value.path));

function CurrentScreen(): VNode {
  const { path, query } = address.value;
  for (const route of routes) {
    const params = matchPath(route.path, path);
    if (!params) continue;
    const screen = <LazyScreen key={path} route={route} params={params} query={query} />;
    if (route.alwaysOpen) return screen;
    // Taking a game's screen away is what pauses its clock and saves it.
    if (playIsOver.value && !isFinishing.value) return <LazyScreen key="break" route={breakRoute} params={params} query={query} />;
    return <PlayTime finishing={isFinishing.value}>{screen}</PlayTime>;
  }
  return (
    <Screen title={t('notFound')}>
      <p>{t('notFoundHelp')}</p>
    </Screen>
  );
}

export function App(): VNode {
  return (
    <>
      <CurrentScreen />
      <Toasts />
    </>
  );
}
