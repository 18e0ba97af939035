import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { opposite, variantName, type Color } from '../../core/rules';
import { IconButton } from '../../core/ui';
import { firstMoveNumber } from '../../shared/game-pdn/first-number';
import { Board } from '../../shared/board';
import { drawCounterText, GameLayout, MoveList, sideAgainstComputer, Toolbar, type Tool } from '../../shared/game-view';
import { oddsIn } from '../../shared/new-game/odds';
import { isResumable } from '../../shared/saved-games/saved-game';
import { ConfirmEnding, type Ending } from './ConfirmEnding';
import { FarNotice } from './FarNotice';
import { GameMenu } from './GameMenu';
import { GameOver } from './GameOver';
import { t } from './messages';
import { Seat } from './Seat';
import type { Session } from './session';
import { canRedo, canUndo, isPerson, restOfMove } from './state';

/** The one thing most worth saying under the title. */
function notice(session: Session, lookingBack: boolean): string | undefined {
  const { saved, game } = session.state.value;
  if (session.engineFailed.value) return t('engineFailed');
  if (!isResumable(saved)) return undefined;
  if (lookingBack) return t('lookingBack');
  const asking = session.tasks.asking.value;
  if (asking.length > 0) return t(asking.includes('draw') ? 'consideringDraw' : 'lookingForHint');
  if (session.hint.value) return t('hintIs', { move: session.hint.value.notation });
  if (saved.clock && session.paused.value) return t('clockPaused');
  return drawCounterText(game.pliesToDraw) ?? (session.storageFailed.value ? t('storageFailed') : undefined);
}

export function GameView({ session }: { session: Session }): VNode {
  const state = session.state.value;
  const { saved, game } = state;
  const [lookedAt, setLookedAt] = useState<number | undefined>(undefined);
  const [menuOpen, setMenuOpen] = useState(false);
  const [confirming, setConfirming] = useState<Ending | undefined>(undefined);
  useLayoutEffect(() => {
    session.start();
    return () => session.close();
  }, [session]);
  useEffect(() => setLookedAt(undefined), [game]);

  const ply = Math.min(lookedAt ?? Infinity, game.moves.length);
  const atEnd = ply === game.moves.length;
  const fen = game.moves[ply]?.before ?? game.fen;
  const live = isResumable(saved);
  useEffect(() => setConfirming(undefined), [live]);
  const personToMove = live && isPerson(state, game.turn);
  const viewer = sideAgainstComputer(saved);
  const playing = live || session.concluding.value;
  const { faceToFace } = saved;
  const farSide = opposite(saved.orientation);
  const odds = useMemo(() => oddsIn(game.variant, game.startFen), [game.variant, game.startFen]);
  const said = notice(session, !atEnd) ?? (odds && t('odds', { ...odds }));
  const hintPath = atEnd && session.hint.value ? restOfMove(state, session.hint.value) : undefined;

  const endings = (by: Color): Tool[] => [
    { icon: 'draw', label: t('draw'), run: () => setConfirming({ kind: 'draw', by }), disabled: !personToMove },
    { icon: 'flag', label: t('resign'), run: () => setConfirming({ kind: 'resign', by }), disabled: !live },
  ];
  const tools: Tool[] = [
    { icon: 'undo', label: t('undo'), run: () => session.undo(), disabled: !canUndo(state), repeats: true },
    { icon: 'redo', label: t('redo'), run: () => session.redo(), disabled: !canRedo(state), repeats: true },
    { icon: 'hint', label: t('hint'), run: () => session.askForHint(), disabled: !personToMove || !atEnd },
    { icon: 'flip', label: t('flip'), run: () => session.arrange({ orientation: farSide }) },
    ...(faceToFace ? [] : endings(viewer ?? game.turn)),
  ];
  const seat = (color: Color): VNode => (
    <Seat key={color} session={session} color={color} ply={ply}>
      {faceToFace && playing && endings(color).map(({ icon, label, run }) => <IconButton key={icon} icon={icon} label={label} onClick={run} />)}
    </Seat>
  );

  return (
    <GameLayout
      title={saved.name || variantName(saved.variant)}
      notice={said}
      faceToFace={faceToFace}
      class={faceToFace && game.turn === farSide ? 'game-far-to-move' : undefined}
      actions={
        <>
          {session.engineFailed.value && <IconButton icon="restart" label={t('retry')} onClick={() => session.tasks.retry()} />}
          {live && saved.clock && (
            <IconButton
              icon={session.paused.value ? 'play' : 'pause'}
              label={t(session.paused.value ? 'resumeClock' : 'pauseClock')}
              onClick={() => session.setPaused(!session.paused.value)}
            />
          )}
          <IconButton icon="more" label={t('menu')} onClick={() => setMenuOpen(true)} />
        </>
      }
      top={
        <>
          {seat(farSide)}
          {faceToFace && <FarNotice notice={said} result={playing ? undefined : saved.result} />}
        </>
      }
      bottom={seat(saved.orientation)}
      board={
        <Board
          variant={saved.variant}
          fen={fen}
          lastMove={game.moves[ply - 1]}
          orientation={saved.orientation}
          movable={personToMove && atEnd ? game.turn : undefined}
          onMove={(move) => session.play(move.notation)}
          partial={atEnd ? saved.partial : []}
          onPartial={(partial) => atEnd && session.setPartial(partial)}
          onSettled={(settled) => (session.shownFen.value = settled)}
          arrows={hintPath && [{ path: hintPath }]}
        />
      }
      moves={<MoveList moves={saved.moves} firstMover={game.moves[0]?.color ?? game.turn} firstNumber={firstMoveNumber(saved.pdn)} ply={ply} onPly={setLookedAt} />}
      footer={playing ? <Toolbar tools={tools} /> : <GameOver saved={saved} fen={fen} ply={ply} />}
    >
      {menuOpen && <GameMenu session={session} fen={fen} ply={ply} onClose={() => setMenuOpen(false)} />}
      {live && confirming && <ConfirmEnding {...confirming} session={session} onClose={() => setConfirming(undefined)} />}
    </GameLayout>
  );
}
