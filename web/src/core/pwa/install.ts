import { signal } from '@preact/signals';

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
