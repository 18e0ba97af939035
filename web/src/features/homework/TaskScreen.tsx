// The board on which a teacher enters a task's solution, and the engine checks it.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { href, returnTo, useKept } from '../../core/router';
import { describeProblem, Game, isVariant, RulesError, variantName } from '../../core/rules';
import { Button, IconButton, Segmented, toast } from '../../core/ui';
import { Board } from '../../shared/board';
import { useArrowKeys } from '../../shared/game-view/MoveList';
import { offeredLines } from '../../shared/study/homework';
import { coachText } from '../../shared/study/messages';
import { StudyLayout } from '../../shared/study/StudyLayout';
import { findGoal, proposeLine, verdictOf, type Search } from './check';
import { CheckRemark } from './CheckRemark';
import { draftOf, finished, hasRoomForLine, shownGame, shownLine, withCut, withLine, withMove, withShownLine, type Draft } from './draft';
import { lineText } from './labels';
import { t } from './messages';
import { Missing } from './parts';
import { HOME, setPath } from './paths';
import { SaveSheet } from './SaveSheet';
import { readSet } from './sets';
import { GOALS, MOST_LINES, MOST_PLIES, replayed, solverOf, taskId, tidyLines, type HomeworkTask } from './task';
import { LiveGameError, searchUntil, touchesLiveGame, useCheck } from './use-check';

/** The task that the address names, or why there is none. */
function openTask(query: URLSearchParams): HomeworkTask | string {
  const setId = query.get('set');
  if (setId) return readSet(setId)?.tasks.find((task) => taskId(task) === query.get('task')) ?? t('missingTask');
  const [variant, fen, lines] = [query.get('variant') ?? '', query.get('fen') ?? '', offeredLines(query)];
  if (!isVariant(variant)) return describeProblem({ kind: 'unknownVariant', text: variant.slice(0, 20) });
  if (lines.length > MOST_LINES) return t('edit.mostLines', { limit: MOST_LINES });
  if (lines.some(({ length }) => length > MOST_PLIES)) return t('edit.mostPlies', { limit: MOST_PLIES });
  try {
    return Game.from(variant, fen).outcome ? t('edit.over') : replayed<HomeworkTask>({ variant, fen, goal: 'win', text: '', lines: tidyLines(lines) });
  } catch (error) {
    if (error instanceof RulesError) return error.message;
    throw error;
  }
}

/** Engine work that ends in a change to the draft. Any edit by the teacher calls it off. */
type Job = (search: Search, draft: Draft) => Promise<Draft>;

/** A new task gets the goal that its position allows, and the engine's solution unless it came with one. */
const askEngine =
  (replacing: boolean): Job =>
  async (search, draft) => {
    const { task } = draft;
    const found = await findGoal(search, Game.from(task.variant, task.fen));
    if (found === 'lost') toast(t('edit.lost'), { kind: 'warning' });
    const goal = found === 'lost' ? 'hold' : found;
    const line = replacing || shownLine(draft).length === 0 ? await proposeLine(search, { ...task, goal }) : shownLine(draft);
    return withShownLine({ ...draft, task: { ...task, goal } }, line, 0);
  };

const accept =
  (start: string[]): Job =>
  async (search, draft) =>
    withLine(draft, await proposeLine(search, draft.task, start), start.length);

function Editing({ opened, setId }: { opened: HomeworkTask; setId: string | undefined }): VNode {
  const [kept, keep] = useKept<Draft | undefined>('draft', undefined);
  const draft = useMemo(() => kept ?? draftOf(opened), [kept]);
  const [text, setText] = useKept('text', opened.text);
  const [job, setJob] = useState<{ run: Job } | undefined>(kept || setId ? undefined : { run: askEngine(false) });
  const [attempt, setAttempt] = useState(0);
  const [saving, setSaving] = useState(false);
  const task = finished(draft);
  const isLive = touchesLiveGame(draft.task);
  const busy = job !== undefined && !isLive;
  useEffect(() => {
    const stop = new AbortController();
    if (job && !isLive) {
      job.run(searchUntil(stop.signal), draft).then(
        (next) => stop.signal.aborted || edit(next),
        (error: unknown) => {
          if (stop.signal.aborted) return;
          setJob(undefined);
          toast(coachText(error instanceof LiveGameError ? 'live' : 'engineFailed'), { kind: 'warning' });
        },
      );
    }
    return () => stop.abort();
  }, [job, isLive]);
  const check = useCheck(busy || isLive ? undefined : task, attempt);

  function edit(next: Draft): void {
    setJob(undefined);
    keep(next);
  }
  const { line, ply } = draft;
  const moves = shownLine(draft);
  const game = useMemo(() => shownGame(draft), [draft]);
  const step = (by: number): void => void (ply + by >= 0 && ply + by <= moves.length && !busy && edit({ ...draft, ply: ply + by }));
  useArrowKeys((key) => {
    const by = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (by !== 0) step(by);
    return by !== 0;
  });
  const play = (move: string): void => (ply < MOST_PLIES ? edit(withMove(draft, move)) : toast(t('edit.mostPlies', { limit: MOST_PLIES }), { kind: 'warning' }));
  const saved = (id: string): void => {
    setSaving(false);
    returnTo(href(setPath(id)));
  };
  return (
    <StudyLayout
      class="homework-task"
      title={t(setId ? 'edit.title' : 'edit.newTitle')}
      notice={variantName(task.variant)}
      back={setId ? href(setPath(setId)) : HOME}
      actions={
        <Button kind="primary" disabled={task.lines.length === 0 || busy} onClick={() => setSaving(true)}>
          {t('edit.next')}
        </Button>
      }
      board={<Board variant={task.variant} fen={game.fen} lastMove={game.lastMove} orientation={solverOf(task)} movable={game.outcome ? undefined : 'both'} onMove={({ notation }) => play(notation)} />}
      panel={
        <>
          <CheckRemark task={task} check={isLive ? 'live' : check} onAccept={(start) => setJob({ run: accept(start) })} onRetry={() => setAttempt(attempt + 1)} />
          <div class="homework-lines paper">
            <div role="group" aria-label={t('edit.solutions')}>
              {draft.task.lines.map((other, index) => (
                <button key={index} type="button" aria-pressed={index === line} onClick={() => edit({ ...draft, line: index, ply: index === line ? other.length : 0 })}>
                  {other.length > 0 ? <bdi dir="ltr">{lineText(task, other)}</bdi> : t('edit.emptyLine')}
                </button>
              ))}
            </div>
            <IconButton icon="plus" label={t('edit.addLine')} disabled={moves.length === 0 || !hasRoomForLine(draft)} onClick={() => edit(withLine(draft, [], 0))} />
          </div>
          <Segmented label={t('edit.goal')} hideLabel choices={GOALS.map((value) => ({ value, label: t(`edit.goal.${value}`) }))} value={task.goal} onChange={(goal) => edit({ ...draft, task: { ...draft.task, goal } })} />
        </>
      }
      tools={[
        { icon: 'previous', label: t('edit.previous'), run: () => step(-1), disabled: ply === 0, repeats: true },
        { icon: 'next', label: t('edit.forward'), run: () => step(1), disabled: ply === moves.length, repeats: true },
        { icon: 'erase', label: t(ply > 0 ? 'edit.cut' : 'edit.clear'), run: () => edit(withCut(draft)), disabled: moves.length === 0 && draft.task.lines.length === 1 },
        { icon: 'computer', label: t('edit.engine'), run: () => setJob({ run: askEngine(true) }), disabled: isLive || busy },
      ]}
    >
      {saving && <SaveSheet task={{ ...task, text }} verdict={Array.isArray(check) ? verdictOf(check) : undefined} setId={setId} onText={setText} onSaved={saved} onClose={() => setSaving(false)} />}
    </StudyLayout>
  );
}

export function TaskScreen({ query }: { query: URLSearchParams }): VNode {
  const opened = useMemo(() => openTask(query), [query]);
  return typeof opened === 'string' ? <Missing reason={opened} /> : <Editing opened={opened} setId={query.get('set') ?? undefined} />;
}
