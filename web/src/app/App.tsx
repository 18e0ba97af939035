import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { address, matchPath, type ScreenProps } from '../core/router';
import { Button, Screen, Toasts } from '../core/ui';
import { playIsOver } from '../shared/limits';
import { PlayTime } from '../shared/limits/PlayTime';
import { staysOpen } from '../shared/remote-game/overtime';
import { loadedScreens, loadScreen, preloadScreen, reloadIfReachable } from './load-screen';
import { t } from './messages';
import { breakRoute, routes, type Route } from './routes';

/** Starts fetching the first screen, so that it does not wait its turn behind the language. */
export function preloadFirstScreen(): void {
  const route = routes.find(({ path }) => matchPath(path, address.peek().path));
  if (route) void preloadScreen(route);
}

/** `bug` is an error in the screen itself. Without one, the screen could not be fetched. */
function Failure({ bug }: { bug: unknown }): VNode {
  const [unreachable, setUnreachable] = useState(false);
  const retry = async (): Promise<void> => {
    setUnreachable(false);
    setUnreachable(!(await reloadIfReachable()));
  };
  return (
    <Screen title={t('failed')}>
      <p>{t('failedHelp')}</p>
      {bug !== undefined && <p class="muted">{String(bug)}</p>}
      <Button kind="primary" onClick={() => void retry()}>
        {t('retry')}
      </Button>
      <p class="error" role="status">
        {unreachable && t('unreachable')}
      </p>
    </Screen>
  );
}

function LazyScreen({ route, ...props }: { route: Route } & ScreenProps): VNode | null {
  const [renderError] = useErrorBoundary((error) => console.error(error));
  const [loadFailed, setLoadFailed] = useState(false);
  const [Loaded, setLoaded] = useState(() => loadedScreens.get(route));
  useEffect(() => {
    loadScreen(route).then(
      (screen) => setLoaded(() => screen),
      (error: unknown) => {
        console.error(error);
        setLoadFailed(true);
      },
    );
  }, [route]);
  if (renderError || loadFailed) return <Failure bug={renderError} />;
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
