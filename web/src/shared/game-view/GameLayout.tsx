import type { ComponentChildren, VNode } from 'preact';
import { BackLink, Icon, Loading, useFullScreen, UserText, useScreenTitle, type IconName } from '../../core/ui';
import { BoardNote, Notices, type Alert } from './Notices';
import { useMedia } from './use-media';
import './game.css';

/** Where the far player can have a row of notices too, at no cost to the board. */
const ROOM_FOR_FAR_NOTICES = '(max-aspect-ratio: 1/2), (min-aspect-ratio: 6/5) and (min-height: 600px)';

interface GameLayoutProps {
  title: string;
  /** Where the back arrow leads if no screen came before; by default home. */
  back?: string;
  /** A few words under the title, such as the draw counter. */
  notice?: string;
  /** Shown beside the board, with the toasts and the board's own notices. */
  alert?: Alert;
  /** Icon buttons at the end of the title row. */
  actions?: ComponentChildren;
  /** The far player's bar. */
  top: ComponentChildren;
  board: ComponentChildren;
  /** The near player's bar. */
  bottom: ComponentChildren;
  moves: ComponentChildren;
  /** The toolbar, or the result. */
  footer: ComponentChildren;
  /** For a device lying between the players. The far player's bar is turned towards them, and repeats `notice`. */
  faceToFace?: { farToMove: boolean; notice?: string };
  class?: string;
  /** Dialogs. */
  children?: ComponentChildren;
}

/** A screen that never scrolls: the board as large as it can be, and the rest around or beside it. */
export function GameLayout(props: GameLayoutProps): VNode {
  const { faceToFace } = props;
  const heading = useScreenTitle(props.title);
  const farRow = useMedia(ROOM_FOR_FAR_NOTICES) && faceToFace !== undefined;
  const noteIsFar = farRow && faceToFace.farToMove;
  useFullScreen();
  return (
    <main class={`game felt ${props.bottom ? 'game-seated' : ''} ${faceToFace ? 'game-face-to-face' : ''} ${props.class ?? ''}`}>
      <header class="game-header wood">
        <BackLink fallback={props.back} />
        <div>
          <h1 ref={heading} tabIndex={-1}>
            <UserText class="one-line" text={props.title} />
          </h1>
          <p class="game-notice" aria-live="polite">
            {props.notice}
          </p>
        </div>
        {props.actions}
      </header>
      <div class="game-top">
        {props.top}
        {faceToFace && (
          <div class="game-far" data-row={farRow}>
            {noteIsFar && <BoardNote />}
            {/* Screen readers have heard it already. */}
            <p aria-hidden="true">{faceToFace.notice}</p>
          </div>
        )}
      </div>
      <div class="game-board">
        <div>{props.board}</div>
      </div>
      <div class="game-bottom">{props.bottom}</div>
      <div class="game-moves">
        <Notices alert={props.alert} boardNote={noteIsFar ? undefined : <BoardNote turned={faceToFace?.farToMove} />} />
        <div class="game-panel">{props.moves}</div>
      </div>
      <div class="game-footer wood" aria-live="polite">
        {props.footer}
      </div>
      {props.children}
    </main>
  );
}

/** The bare felt, while a board's screen reads what it will show. The tabs do not flash up between two games. */
export function GameLoading(): VNode {
  useFullScreen();
  return (
    <div class="game-loading felt">
      <Loading />
    </div>
  );
}

export interface Tool {
  icon: IconName;
  label: string;
  run: () => void;
  disabled?: boolean;
  /** Takes taps in a quick run. */
  repeats?: boolean;
}

/** It runs left to right in every language, as the moves do that its tools step through. */
export function Toolbar({ tools }: { tools: readonly Tool[] }): VNode {
  return (
    <div class="toolbar" dir="ltr" aria-live="off">
      {tools.map(({ icon, label, run, disabled, repeats }) => (
        // `aria-disabled`, since `disabled` would take the focus away from a keyboard player.
        <button key={icon} type="button" aria-disabled={disabled} data-repeats={repeats} onClick={() => disabled || run()}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </div>
  );
}
