import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { linkTo } from '../../core/platform';
import { href, navigate, type ScreenProps } from '../../core/router';
import { colorName, isVariant, prettyMove, readPosition, variantName } from '../../core/rules';
import { Button, copyText, IconButton, Screen } from '../../core/ui';
import type { Tool } from '../../shared/game-view';
import { Exercise } from '../../shared/study/exercise';
import { ExerciseBoard } from '../../shared/study/ExerciseBoard';
import { coachText } from '../../shared/study/messages';
import { Remark, StudyLayout } from '../../shared/study/StudyLayout';
import { dailyPuzzle, THEMES, type Puzzle, type Theme } from './catalogue';
import { t, themeName } from './messages';
import { readProgress, recordDaily, recordTry, streak } from './progress';
import { nextHref, usePuzzles } from './use-puzzles';
import { useToday } from './use-today';
import './puzzles.css';

function headline({ stage, missed, revealing, game }: Exercise): { title: string; tone?: 'good' | 'bad' } {
  if (revealing.value) return { title: t('solution') };
  if (stage.value === 'solved') return { title: t('done'), tone: 'good' };
  if (missed.value) return { title: t('wrong'), tone: 'bad' };
  return game.value.moves.length > 0 ? { title: t('right'), tone: 'good' } : { title: t('toMove', { color: colorName(game.value.turn) }) };
}

function Solving({ puzzle, puzzles, theme }: { puzzle: Puzzle; puzzles: Puzzle[]; theme?: Theme }): VNode {
  const { variant, fen } = puzzle;
  const [exercise, setExercise] = useState(() => new Exercise(puzzle));
  const today = useToday();
  const [openedOn] = useState(today);
  const [outcome, setOutcome] = useState<{ change?: number }>({});
  const isDaily = dailyPuzzle(puzzles, today) === puzzle;
  const [stage, clean, { moves }] = [exercise.stage.value, exercise.clean.value, exercise.game.value];
  const over = stage === 'solved';
  // The second hint draws the whole move.
  const shown = exercise.revealing.value || exercise.hints.value > 1;
  // A wrong move or a hint is recorded at once, or leaving the screen would erase it.
  useLayoutEffect(() => {
    // A puzzle that was begun before midnight counts for its own day.
    const day = [openedOn, today].find((candidate) => dailyPuzzle(puzzles, candidate) === puzzle);
    if (day !== undefined && (shown || over)) recordDaily(variant, day, shown ? 'shown' : 'solved');
    if (over || !clean) setOutcome({ change: recordTry(puzzle, clean) ?? outcome.change });
  }, [over, clean, shown]);

  const progress = readProgress();
  const played = moves.map(({ notation }) => notation).join(' ');
  const next = (): void => location.replace(nextHref(puzzles.filter((other) => other !== puzzle), theme));
  const tools: Tool[] = over
    ? [
        { icon: 'restart', label: coachText('restart'), run: () => setExercise(new Exercise(puzzle)) },
        { icon: 'search', label: coachText('analyse'), run: () => navigate('/analysis', { query: { variant, fen, moves: played, ply: '0' } }) },
      ]
    : [
        { icon: 'hint', label: coachText('hint'), run: () => exercise.hint(), disabled: stage !== 'asking' },
        { icon: 'play', label: t('solution'), run: () => exercise.reveal(), disabled: stage !== 'asking' },
        { icon: 'last', label: t('skip'), run: next },
      ];
  const nextActions = (
    <Button kind="primary" onClick={next}>
      {t('next')}
    </Button>
  );
  return (
    <StudyLayout
      title={t(isDaily ? 'daily' : 'puzzle')}
      notice={[variantName(variant), ...(theme ? [themeName(theme)] : [])].join(' · ')}
      back={href('/puzzles', { variant })}
      actions={<IconButton icon="link" label={t('copyLink')} onClick={() => void copyText(linkTo(location.hash))} />}
      board={<ExerciseBoard exercise={exercise} solver={readPosition(variant, fen).turn} />}
      panel={
        <>
          <Remark {...headline(exercise)} actions={over && nextActions}>
            <p>{over || exercise.revealing.value ? prettyMove(played) : t(exercise.missed.value ? 'wrongHelp' : 'help')}</p>
            {over && isDaily && progress[variant].shown.includes(today) && <p>{t('dailyShown')}</p>}
            {over && <p class="muted">{[t('level', { level: puzzle.level }), ...puzzle.themes.map((name) => themeName(name))].join(' · ')}</p>}
          </Remark>
          <dl class="puzzle-figures study-sheet">
            <div>
              <dt class="label">{t('rating')}</dt>
              <dd>
                {progress[variant].rating} {outcome.change !== undefined && <small>{t('change', { change: outcome.change })}</small>}
              </dd>
            </div>
            <div>
              <dt class="label">{t(isDaily ? 'streak' : 'difficulty')}</dt>
              <dd>{isDaily ? t('days', { count: streak(progress, today) }) : puzzle.rating}</dd>
            </div>
          </dl>
        </>
      }
      tools={tools}
    />
  );
}

export default function PuzzleScreen({ params: { variant, id }, query }: ScreenProps): VNode | null {
  const puzzles = usePuzzles(isVariant(variant) ? variant : 'turkish');
  if (!puzzles) return null;
  const puzzle = puzzles.find((candidate) => candidate.id === id && candidate.variant === variant);
  if (puzzle) return <Solving puzzle={puzzle} puzzles={puzzles} theme={THEMES.find((theme) => theme === query.get('theme'))} />;
  return (
    <Screen title={t('title')} back={href('/puzzles')}>
      <p>{t('missing')}</p>
    </Screen>
  );
}
