import { app } from './app';

/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
  if (app) return app.keepAwake();
  if (!('wakeLock' in navigator)) return () => undefined;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go of the lock whenever the page is hidden.
  const hold = (): void => void (document.hidden || (lock = navigator.wakeLock.request('screen').catch(() => undefined)));
  hold();
  document.addEventListener('visibilitychange', hold);
  return () => {
    document.removeEventListener('visibilitychange', hold);
    void lock?.then((held) => held?.release());
  };
}
