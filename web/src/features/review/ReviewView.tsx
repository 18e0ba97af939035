import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Fault, Review } from '../../core/engine';
import { href, navigate, useKept } from '../../core/router';
import { opposite, readMove, variantName, type Game } from '../../core/rules';
import { firstMoveNumber } from '../../shared/game-pdn/first-number';
import { Board, type Arrow } from '../../shared/board';
import { MoveList, type Tool } from '../../shared/game-view';
import type { SavedGame } from '../../shared/saved-games/saved-game';
import { RulesAction, ShareAction } from '../../shared/study/actions';
import { HomeworkAction } from '../../shared/study/homework';
import { coachText } from '../../shared/study/messages';
import { StudyLayout } from '../../shared/study/StudyLayout';
import { Chart } from './Chart';
import { Commentary } from './Commentary';
import { ReviewCursor } from './cursor';
import { t } from './messages';
import { MARKS, Summary } from './Summary';

export function ReviewView({ saved, game, review, firstPly }: { saved: SavedGame; game: Game; review: Review; firstPly: number }): VNode {
  const [keptPly, keepPly] = useKept('ply', firstPly);
  const [cursor] = useState(() => new ReviewCursor(saved, game, review, Math.min(keptPly, game.moves.length)));
  const [orientation, setOrientation] = useKept('orientation', saved.orientation);
  useEffect(() => () => cursor.stop(), [cursor]);
  const { game: shown, ply, variation } = cursor.view.value;
  const { fault, gamePly } = cursor;
  useLayoutEffect(() => keepPly(gamePly), [gamePly]);
  const trying = variation?.kind === 'retry' && !variation.verdict;

  const arrows: Arrow[] = [];
  const played = fault && game.moves[fault.ply];
  if (played && (!variation || trying)) arrows.push({ path: played.path, tone: 'bad', faint: trying });
  if (played && !variation) arrows.push({ path: readMove(game.variant, played.before, fault.better.moves[0]!).path });

  const inLine = variation && variation.kind !== 'retry';
  const listed = (inLine ? shown : game).moves.map(({ notation }, index) => {
    const marked = !(variation && inLine && index >= variation.fault.ply) && review.faults.find((other) => other.ply === index);
    return notation + (marked ? MARKS[marked.severity] : '');
  });
  const jump = (icon: 'undo' | 'redo', label: string, to: Fault | undefined): Tool => ({ icon, label, run: () => cursor.goTo(to!.ply + 1), disabled: !to, repeats: true });

  return (
    <StudyLayout
      class="review"
      title={t('title')}
      notice={inLine ? t('sideLine') : variantName(game.variant)}
      back={href(`/game/${saved.id}`)}
      actions={
        <>
          <RulesAction variant={game.variant} />
          {/* At a fault, the task is to find what was missed. */}
          <HomeworkAction variant={game.variant} fen={played ? played.before : shown.fenAt(ply)} />
          <ShareAction game={saved} ply={gamePly} orientation={orientation} />
        </>
      }
      top={<Summary saved={saved} game={game} review={review} />}
      board={
        <Board
          variant={game.variant}
          fen={shown.fenAt(ply)}
          lastMove={shown.moves[ply - 1]}
          orientation={orientation}
          movable={trying ? shown.turn : undefined}
          onMove={(move) => cursor.attempt(fault!, move.notation)}
          onSettled={() => cursor.settled()}
          arrows={arrows}
        />
      }
      panel={
        <>
          <Chart review={review} ply={gamePly} onPly={(to) => cursor.goTo(to)} />
          <Commentary cursor={cursor} game={game} review={review} firstNumber={firstMoveNumber(saved.pdn)} />
          <div class="review-moves">
            <MoveList moves={listed} firstMover={game.moves[0]!.color} firstNumber={firstMoveNumber(saved.pdn)} ply={ply} onPly={(to) => cursor.step(to)} />
          </div>
        </>
      }
      tools={[
        { icon: 'flip', label: coachText('flip'), run: () => setOrientation(opposite(orientation)) },
        jump('undo', t('previousFault'), review.faults.findLast((other) => other.ply + 1 < gamePly)),
        jump('redo', t('nextFault'), review.faults.find((other) => other.ply >= gamePly)),
        { icon: 'search', label: coachText('analyse'), run: () => navigate('/analysis', { query: { game: saved.id, ply: String(gamePly) } }) },
      ]}
    />
  );
}
