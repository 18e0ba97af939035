import type { ComponentChildren, VNode } from 'preact';
import type { Color } from '../../core/rules';
import { ClockFace, PlayerBar, playerName, sideAgainstComputer } from '../../shared/game-view';
import { isResumable } from '../../shared/saved-games/saved-game';
import { remainingMs } from './clock';
import { t } from './messages';
import type { Session } from './session';
import { isPerson } from './state';

interface SeatProps {
  session: Session;
  color: Color;
  /** The ply that is on the board. */
  ply: number;
  children?: ComponentChildren;
}

/** One player's bar in a local game. */
export function Seat({ session, color, ply, children }: SeatProps): VNode {
  const state = session.state.value;
  const { saved, game } = state;
  const name = playerName(saved, color);
  const active = isResumable(saved) && game.turn === color;
  const person = isPerson(state, color);
  const computerStatus = session.engineFailed.value ? 'stopped' : 'thinking';
  const status = t(person ? (sideAgainstComputer(saved) ? 'yourMove' : 'toMove') : computerStatus);
  const captured = game.moves.slice(0, ply).reduce((sum, move) => sum + (move.color === color ? move.captured.length : 0), 0);
  return (
    <PlayerBar color={color} name={name} status={active ? status : undefined} active={active} captured={captured}>
      {children}
      {saved.clock && (
        <ClockFace
          name={name}
          initialMs={saved.clock.initialMs}
          remainingMs={remainingMs(saved.clock, saved.moves.length, game.turn === color)}
          runningSince={active ? session.runningSince.value : undefined}
          warn={person}
        />
      )}
    </PlayerBar>
  );
}
