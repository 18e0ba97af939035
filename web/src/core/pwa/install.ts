import { signal } from '@preact/signals';
import { appSystem } from '../platform';

interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>;
}

/** Opens the browser's install dialog. Undefined unless the browser offers one. */
export const install = signal<(() => void) | undefined>(undefined);

/** Holds the offer back for our own button, so that no banner comes up over a game. */
export function catchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      void (event as InstallPrompt).prompt();
    };
  });
  addEventListener('appinstalled', () => (install.value = undefined));
}

/**
 * Where the page runs, on an iPhone or iPad, which make no offer to install. Undefined on other devices, and in the
 * phone app, whose storage is its own.
 */
export function iosPlace(): 'browser' | 'homeScreen' | undefined {
  const { standalone, maxTouchPoints } = navigator as { standalone?: boolean; maxTouchPoints: number };
  // A Mac has `standalone` too, but no touch screen.
  if (standalone === undefined || maxTouchPoints === 0 || appSystem) return undefined;
  return standalone ? 'homeScreen' : 'browser';
}
