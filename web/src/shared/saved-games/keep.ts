import { requestPersistence } from '../../core/platform';

/**
 * Asks the browser to keep the games, where it decides by itself. Firefox would put the question to the player,
 * and nothing but its name tells so beforehand: there, only the button on the backup screen asks.
 */
export function keepGamesQuietly(): void {
  if (!navigator.userAgent.includes('Firefox/')) void requestPersistence();
}
