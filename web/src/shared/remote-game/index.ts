// A game that a host judges, whatever carries its messages: feed a `Channel`, start a `LiveGame` on it, show a `LiveView`.
export { LiveGame } from './live-game';
export { LiveView } from './LiveView';
export { keepGame, nameOf } from './record';
export type { LiveState } from './state';
