import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { href, navigate, returnTo, rewriteAddress, useKeptFrom, type ScreenProps } from '../../core/router';
import { isVariant, readPosition, variantName, type Variant } from '../../core/rules';
import { LEVELS } from '../../core/strength';
import { LEVEL_RATINGS } from '../../core/strength/scale';
import { Button } from '../../core/ui';
import { GameLoading, type Tool } from '../../shared/game-view';
import { RulesAction, ShareAction } from '../../shared/study/actions';
import { Exercise } from '../../shared/study/exercise';
import { ExerciseBoard } from '../../shared/study/ExerciseBoard';
import { coachText } from '../../shared/study/messages';
import { Remark, StudyLayout } from '../../shared/study/StudyLayout';
import { fetchDailyPart, fetchPartWith, isDailyOn } from './catalogue';
import { dailyDay, openingDay } from './daily-day';
import { dailyText } from './daily-messages';
import { cardText } from './due-text';
import { Figures } from './Figures';
import { goalOf, headline, leftSolution } from './headline';
import { t, themeName } from './messages';
import { MoveLine } from './MoveLine';
import { openNextDue, openNextPuzzle } from './next';
import { NoSuchPuzzle } from './NoSuchPuzzle';
import { puzzlePath, runPath } from './paths';
import { dayOf, readProgress, streak } from './progress';
import { THEMES, type Puzzle } from './puzzle';
import { PuzzleMenu } from './PuzzleMenu';
import { recordDaily, recordRepeat, recordTry } from './record';
import { useFetched } from './use-fetched';
import { useOutcome } from './use-outcome';
import { useToday } from './use-today';

/** The lowest level of the computer that is rated at least as high. */
const levelOf = ({ rating }: Puzzle): number => LEVELS.find((level) => LEVEL_RATINGS[level - 1]! >= rating) ?? LEVELS.length;

/** What the puzzle was opened from: a theme, what is due, a run's summary, or none of them. */
function seriesOf(puzzle: Puzzle, query: URLSearchParams): { title?: string; notice?: string; nextLabel: string; next: () => void } {
  const { variant, id } = puzzle;
  const theme = THEMES.find((name) => name === query.get('theme'));
  if (query.get('from') === 'due') return { title: t('due.one'), nextLabel: t('next'), next: () => openNextDue(variant, puzzlePath(variant, id)) };
  if (query.get('from') === 'run') return { nextLabel: t('run.back'), next: () => returnTo(href(runPath(variant))) };
  return { notice: theme && themeName(theme), nextLabel: t('next'), next: () => void openNextPuzzle(puzzle, theme) };
}

function Solving({ puzzle, query }: { puzzle: Puzzle; query: URLSearchParams }): VNode {
  const { variant, id, fen } = puzzle;
  const [exercise, setExercise] = useKeptFrom('exercise', () => new Exercise(puzzle));
  const today = useToday();
  const [openedOn] = useState(() => openingDay(query, today));
  const day = dailyDay(puzzle, openedOn, today);
  const isDaily = day !== undefined;
  // Back or a reload after midnight then keeps the puzzle and its day.
  useLayoutEffect(() => {
    if (isDaily) rewriteAddress(href(puzzlePath(variant, id), { ...Object.fromEntries(query), day: String(day) }));
  }, [day]);
  const [stage, game, revealing] = [exercise.stage.value, exercise.game.value, exercise.revealing.value];
  const over = stage === 'solved';
  // The second hint draws the whole move.
  const shown = revealing || exercise.hints.value > 1;
  useLayoutEffect(() => {
    if (isDaily && (shown || over)) recordDaily(variant, day, shown ? 'shown' : 'solved');
  }, [over, shown]);
  const { change, card } = useOutcome(exercise, (solved) => ({ change: recordTry(puzzle, solved), card: recordRepeat(variant, 'puzzles', id, solved) })) ?? {};

  const progress = readProgress();
  const played = game.moves.map(({ notation }) => notation);
  const solver = readPosition(variant, fen).turn;
  const { title = t('puzzle'), notice = variantName(variant), nextLabel, next } = seriesOf(puzzle, query);
  const tools: Tool[] = over
    ? [
        { icon: 'restart', label: coachText('restart'), run: () => setExercise(new Exercise(puzzle)) },
        { icon: 'search', label: coachText('analyse'), run: () => navigate('/analysis', { query: { variant, fen, moves: played.join(' '), ply: '0' } }) },
      ]
    : [
        { icon: 'hint', label: coachText('hint'), run: () => exercise.hint(), disabled: stage !== 'asking' },
        { icon: 'play', label: t('solution'), run: () => exercise.reveal(), disabled: stage !== 'asking' },
        { icon: 'last', label: t('skip'), run: next },
      ];
  const nextActions = (
    <Button kind="primary" onClick={next}>
      {nextLabel}
    </Button>
  );
  const rating = (
    <>
      {progress[variant].rating} {change !== undefined && <small class={change > 0 ? 'badge brass' : 'badge'}>{t('change', { change })}</small>}
    </>
  );
  return (
    <StudyLayout
      title={isDaily ? dailyText('title') : title}
      notice={notice}
      back={href('/puzzles', { variant })}
      actions={
        <>
          <RulesAction variant={variant} />
          <ShareAction position={{ variant, fen }} orientation={solver} />
          <PuzzleMenu puzzle={puzzle} exercise={exercise} />
        </>
      }
      board={<ExerciseBoard exercise={exercise} solver={solver} />}
      panel={
        <>
          <Remark {...headline(puzzle, exercise)} actions={over && nextActions}>
            {over && !revealing && leftSolution(puzzle, game) ? (
              <p>
                {t(`${goalOf(puzzle)}.too`)} <MoveLine moves={puzzle.lines[0]!} />
              </p>
            ) : (
              <p>{over || revealing ? <MoveLine moves={played} /> : t(exercise.missed.value ? 'wrongHelp' : `${goalOf(puzzle)}.help`)}</p>
            )}
            {over && card && <p>{cardText(card, today)}</p>}
            {over && isDaily && progress[variant].shown.includes(day) && <p>{t('dailyShown')}</p>}
            {over && <p class="muted puzzle-about">{[t('level', { level: levelOf(puzzle) }), ...puzzle.themes.map((theme) => themeName(theme))].join(' · ')}</p>}
          </Remark>
          <Figures figures={[[t('rating'), rating], isDaily ? [t('streak'), dailyText('days', { count: streak(progress, today) })] : [t('difficulty'), puzzle.rating]]} />
        </>
      }
      tools={tools}
    />
  );
}

function Opening({ variant, id, query }: { variant: Variant; id: string; query: URLSearchParams }): VNode {
  const [openedOn] = useState(() => dayOf(new Date()));
  const part = useFetched(id === 'daily' ? fetchDailyPart(variant, openedOn) : fetchPartWith(variant, id));
  const puzzle = part?.find((candidate) => (id === 'daily' ? isDailyOn(candidate, openedOn) : candidate.id === id));
  if (!part) return <GameLoading />;
  return puzzle ? <Solving puzzle={puzzle} query={query} /> : <NoSuchPuzzle />;
}

/** The id `daily` stands for today's puzzle, so that a link to it needs no data. */
export default function PuzzleScreen({ params: { variant, id = '' }, query }: ScreenProps): VNode {
  return isVariant(variant) ? <Opening variant={variant} id={id} query={query} /> : <NoSuchPuzzle />;
}
