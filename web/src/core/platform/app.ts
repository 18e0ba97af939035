// Whether the page runs inside the phone app, and the app's own services. A browser loads none of them.
import type * as Native from './native';

/** The app defines this before the page's first script runs. */
const bridge = (globalThis as { Capacitor?: { getPlatform: () => 'android' | 'ios' } }).Capacitor;

/** Undefined in a browser. */
export const appSystem = bridge?.getPlatform();

/** The app's services, from before the first screen is shown. Undefined in a browser. */
export let app: typeof Native | undefined;

export const loadApp = async (): Promise<typeof Native> => (app = await import('./native'));
