// Adds several puzzles to a set, chosen by theme and difficulty.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Variant } from '../../core/rules';
import { Button, Dialog, Loading, RetryByReload, toast } from '../../core/ui';
import type { Task } from '../../shared/study/exercise';
import { chosenVariant } from '../../shared/variant/chosen';
import { VariantChoice } from '../../shared/variant/VariantChoice';
import { goalText } from './labels';
import { t } from './messages';
import { TaskPicture } from './parts';
import { saveTasks, type OwnSet } from './sets';
import { MOST_LINES, MOST_PLIES, MOST_TASKS, taskId, tidyLines, type Goal, type HomeworkTask } from './task';

export interface OfferedPuzzle extends Task {
  goal: Goal;
  rating: number;
  themes: readonly string[];
}

/** The puzzles are another feature's, so the app hands them in. */
export interface PuzzleSource {
  themes: (variant: Variant) => { value: string; label: string }[];
  /** Rejects if they cannot be fetched. */
  load: (variant: Variant) => Promise<OfferedPuzzle[]>;
}

/** Ratings, from the first to below the second. */
const LEVELS = { beginner: [0, 1100], easy: [1100, 1600], medium: [1600, 2200], hard: [2200, 2800], expert: [2800, Infinity] } as const;
type Level = keyof typeof LEVELS;
const SHOWN_AT_ONCE = 6;

const asTask = ({ variant, fen, goal, lines }: OfferedPuzzle): HomeworkTask => ({ variant, fen, goal, text: '', lines: tidyLines(lines) });

/** In a random order, so that each week's set need not begin with the same ones. */
async function offer(source: PuzzleSource, set: OwnSet, variant: Variant, theme: string | undefined, level: Level): Promise<OfferedPuzzle[]> {
  const taken = new Set(set.tasks.map(({ fen }) => fen));
  const [lowest, highest] = LEVELS[level];
  const found = (await source.load(variant)).filter(({ rating, themes }) => rating >= lowest && rating < highest && (!theme || themes.includes(theme)));
  const fitting = found.filter(({ fen, lines }) => !taken.has(fen) && lines.length <= MOST_LINES && lines.every(({ length }) => length <= MOST_PLIES));
  return fitting.map((puzzle) => ({ puzzle, place: Math.random() })).sort((a, b) => a.place - b.place).map(({ puzzle }) => puzzle);
}

export function PuzzlePicker({ set, source, onClose }: { set: OwnSet; source: PuzzleSource; onClose: () => void }): VNode {
  const [variant, setVariant] = useState(set.tasks.at(-1)?.variant ?? chosenVariant.peek());
  const [wantedTheme, setTheme] = useState('');
  const [level, setLevel] = useState<Level>('easy');
  const [offered, setOffered] = useState<OfferedPuzzle[] | 'failed' | undefined>(undefined);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [chosen, setChosen] = useState<OfferedPuzzle[]>([]);
  const themes = source.themes(variant);
  const theme = themes.find(({ value }) => value === wantedTheme)?.value;
  useEffect(() => {
    let wanted = true;
    setOffered(undefined);
    setShown(SHOWN_AT_ONCE);
    offer(source, set, variant, theme, level).then((found) => wanted && setOffered(found), () => wanted && setOffered('failed'));
    return () => void (wanted = false);
  }, [variant, theme, level]);

  const isChosen = (puzzle: OfferedPuzzle): boolean => chosen.some((other) => taskId(other) === taskId(puzzle));
  const toggle = (puzzle: OfferedPuzzle): void => setChosen(isChosen(puzzle) ? chosen.filter((other) => taskId(other) !== taskId(puzzle)) : [...chosen, puzzle]);
  const isFull = set.tasks.length + chosen.length >= MOST_TASKS;
  const add = (): void => {
    if (saveTasks(set.id, [...chosen].sort((a, b) => a.rating - b.rating).map(asTask))) onClose();
    else toast(t('setFull', { limit: MOST_TASKS }), { kind: 'warning' });
  };
  return (
    <Dialog title={t('from.puzzles')} onClose={onClose}>
      <VariantChoice value={variant} onChange={setVariant} />
      <div class="homework-buttons homework-filters">
        <label class="field">
          <span class="label">{t('pick.theme')}</span>
          <select value={theme ?? ''} onChange={(event) => setTheme(event.currentTarget.value)}>
            {[{ value: '', label: t('pick.anyTheme') }, ...themes].map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span class="label">{t('pick.difficulty')}</span>
          <select value={level} onChange={(event) => setLevel(event.currentTarget.value as Level)}>
            {(Object.keys(LEVELS) as Level[]).map((value) => (
              <option key={value} value={value}>
                {t(`pick.level.${value}`)}
              </option>
            ))}
          </select>
        </label>
      </div>
      {offered === undefined && <Loading />}
      {offered === 'failed' && (
        <>
          <p class="error">{t('pick.failed')}</p>
          <RetryByReload />
        </>
      )}
      {Array.isArray(offered) && (
        <>
          <p class="muted" role="status">
            {isFull ? t('setFull', { limit: MOST_TASKS }) : t('pick.found', { count: offered.length })}
          </p>
          <div class="homework-offers">
            {offered.slice(0, shown).map((puzzle) => (
              <label key={puzzle.fen}>
                <TaskPicture task={puzzle} />
                <span>
                  <input type="checkbox" checked={isChosen(puzzle)} disabled={isFull && !isChosen(puzzle)} onChange={() => toggle(puzzle)} />
                  {t('pick.rating', { rating: String(puzzle.rating) })}
                </span>
                <small>{goalText(puzzle)}</small>
              </label>
            ))}
          </div>
          {shown < offered.length && <Button onClick={() => setShown(shown + SHOWN_AT_ONCE)}>{t('pick.more')}</Button>}
        </>
      )}
      {chosen.length > 0 && (
        <div class="dialog-actions dialog-foot">
          <Button kind="primary" onClick={add}>
            {t('pick.add', { count: chosen.length })}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
