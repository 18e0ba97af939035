import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fault, Review } from '../../core/engine';
import { href, navigate } from '../../core/router';
import { opposite, readMove, type Game } from '../../core/rules';
import { Board, type Arrow } from '../../shared/board';
import { MoveList, type Tool } from '../../shared/game-view';
import type { SavedGame } from '../../shared/saved-games/saved-game';
import { coachText } from '../../shared/study/messages';
import { StudyLayout } from '../../shared/study/StudyLayout';
import { Chart } from './Chart';
import { Commentary } from './Commentary';
import { t } from './messages';
import { MARKS, Summary } from './Summary';
import { Tour } from './tour';

export function ReviewView({ saved, game, review }: { saved: SavedGame; game: Game; review: Review }): VNode {
  const [tour] = useState(() => new Tour(saved, game, review));
  const [orientation, setOrientation] = useState(saved.orientation);
  useEffect(() => () => tour.stop(), [tour]);
  const { game: shown, ply, detour } = tour.view.value;
  const { fault, gamePly } = tour;
  const trying = detour?.kind === 'retry' && !detour.verdict;

  const arrows: Arrow[] = [];
  const played = fault && game.moves[fault.ply];
  if (played && (!detour || trying)) arrows.push({ path: played.path, tone: 'bad', faint: trying });
  if (played && !detour) arrows.push({ path: readMove(game.variant, played.before, fault.better.moves[0]!).path });

  const inLine = detour && detour.kind !== 'retry';
  const listed = (inLine ? shown : game).moves.map(({ notation }, index) => {
    const marked = !(detour && inLine && index >= detour.fault.ply) && review.faults.find((other) => other.ply === index);
    return notation + (marked ? MARKS[marked.severity] : '');
  });
  const jump = (icon: 'undo' | 'redo', label: string, to: Fault | undefined): Tool => ({ icon, label, run: () => tour.goTo(to!.ply + 1), disabled: !to });

  return (
    <StudyLayout
      title={t('title')}
      notice={inLine ? t('sideLine') : undefined}
      back={href(`/game/${saved.id}`)}
      top={<Summary saved={saved} game={game} review={review} />}
      board={
        <Board
          variant={game.variant}
          fen={shown.moves[ply]?.before ?? shown.fen}
          lastMove={shown.moves[ply - 1]}
          orientation={orientation}
          movable={trying ? shown.turn : undefined}
          onMove={(move) => tour.attempt(fault!, move.notation)}
          onSettled={() => tour.settled()}
          arrows={arrows}
        />
      }
      panel={
        <>
          <Chart review={review} ply={gamePly} onPly={(to) => tour.goTo(to)} />
          <Commentary tour={tour} game={game} review={review} />
          <div class="review-moves">
            <MoveList moves={listed} firstMover={game.moves[0]!.color} ply={ply} onPly={(to) => tour.step(to)} />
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
