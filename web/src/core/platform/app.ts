// Whether the page runs inside the phone app, and the app's own services. A browser loads none of them.

/** The app defines this before the page's first script runs. */
const bridge = (globalThis as { Capacitor?: { getPlatform: () => 'android' | 'ios' } }).Capacitor;

/** Undefined in a browser. */
export const appSystem = bridge?.getPlatform();
