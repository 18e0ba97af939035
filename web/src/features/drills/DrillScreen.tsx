import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { href, navigate, useKeptFrom, type ScreenProps } from '../../core/router';
import { isVariant, variantName } from '../../core/rules';
import type { Tool } from '../../shared/game-view';
import { drawCounterText } from '../../shared/game-view/result-text';
import { hasLivePosition } from '../../shared/remote-game/use-is-live';
import { RulesAction } from '../../shared/study/actions';
import { coachText } from '../../shared/study/messages';
import { noteHelp } from '../../shared/study/note-help';
import { StudyLayout } from '../../shared/study/StudyLayout';
import { Unavailable } from '../../shared/study/Unavailable';
import { gameOf } from '../../shared/variant/chosen';
import { Attempt } from './attempt';
import { COURSES, type Drill } from './course';
import { DrillBoard } from './DrillBoard';
import { DrillRemark } from './DrillRemark';
import { drillTitle, t } from './messages';
import { recordPass, takeStart } from './progress';
import { refereeFor } from './referee';
import { startOf } from './starts';

function begin(drill: Drill): { number: number; attempt: Attempt } {
  const number = takeStart(drill);
  const start = startOf(drill, number);
  return { number, attempt: new Attempt(start, refereeFor(start)) };
}

function Drilling({ drill }: { drill: Drill }): VNode {
  const [{ number, attempt }, setPlace] = useKeptFrom('place', () => begin(drill));
  const [game, stage] = [attempt.game.value, attempt.stage.value];
  const back = href('/drills', { variant: drill.course });
  useEffect(() => attempt.prepare(), [attempt]);
  useEffect(() => void noteHelp(game), [game]);
  useLayoutEffect(() => {
    if (stage !== 'passed') return;
    recordPass(drill, number, attempt.clean.peek());
    // The remark shows the record.
    setPlace({ number, attempt });
  }, [stage]);
  if (hasLivePosition(game)) return <Unavailable title={drillTitle(drill.name)} reason={coachText('live')} href={back} label={t('all')} />;

  const newPosition = (): void => setPlace(begin(drill));
  const analyse = (): void => navigate('/analysis', { query: { variant: game.variant, fen: game.startFen, moves: game.moves.map(({ notation }) => notation).join(' '), ply: '0' } });
  const restart: Tool = { icon: 'restart', label: coachText('restart'), run: () => setPlace({ number, attempt: attempt.restarted() }), disabled: game.moves.length === 0 };
  const tools: Tool[] =
    stage === 'passed'
      ? [restart, { icon: 'search', label: coachText('analyse'), run: analyse }]
      : [restart, { icon: 'hint', label: coachText('hint'), run: () => void attempt.askForHint(), disabled: stage !== 'asking' }, { icon: 'last', label: t('newPosition'), run: newPosition }];
  return (
    <StudyLayout
      title={drillTitle(drill.name)}
      notice={(!game.outcome && drawCounterText(game.pliesToDraw)) || variantName(drill.course)}
      back={back}
      actions={<RulesAction variant={drill.course} />}
      board={<DrillBoard attempt={attempt} />}
      panel={<DrillRemark drill={drill} attempt={attempt} onNewPosition={newPosition} />}
      tools={tools}
    />
  );
}

export default function DrillScreen({ params: { variant, name } }: ScreenProps): VNode {
  const drill = isVariant(variant) ? COURSES[gameOf(variant)].find((candidate) => candidate.name === name) : undefined;
  if (drill) return <Drilling drill={drill} />;
  return <Unavailable title={t('title')} reason={t('missing')} href={href('/drills')} label={t('all')} />;
}
