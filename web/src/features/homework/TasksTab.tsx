import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../core/router';
import { Button, Icon, IconButton, Row, Rows, toast, UserText } from '../../core/ui';
import { TASK_PATH } from '../../shared/study/homework';
import { goalText } from './labels';
import { t } from './messages';
import { TaskPicture } from './parts';
import { PuzzlePicker, type PuzzleSource } from './PuzzlePicker';
import { moveTask, removeTask, saveTasks, verdictOn, type OwnSet } from './sets';
import { MOST_TASKS, taskId } from './task';
import { useSetChecks } from './use-check';

function TaskRow({ set, index, checking, ordering }: { set: OwnSet; index: number; checking: boolean; ordering: boolean }): VNode {
  const task = set.tasks[index]!;
  const number = index + 1;
  const verdict = verdictOn(set, task) ?? (checking ? 'checking' : 'unchecked');
  const remove = (): void => {
    removeTask(set.id, task);
    toast(t('taskRemoved'), { action: { label: t('undo'), run: () => saveTasks(set.id, [task], index) || toast(t('setFull', { limit: MOST_TASKS }), { kind: 'warning' }) } });
  };
  const detail = (
    <>
      {task.text && <UserText class="homework-text" text={task.text} />}
      <span class="homework-verdict" data-verdict={verdict}>
        <Icon name={verdict === 'sound' ? 'check' : verdict === 'wrong' || verdict === 'second' ? 'warning' : 'clock'} /> {t(`verdict.${verdict}`)}
      </span>
    </>
  );
  return (
    <Row picture={<TaskPicture task={task} />} title={t('numbered', { number, text: goalText(task) })} detail={detail} href={href(TASK_PATH, { set: set.id, task: taskId(task) })}>
      {ordering && (
        <div class="homework-order">
          <IconButton icon="previous" label={t('moveUp', { number })} repeats onClick={() => moveTask(set.id, task, -1)} disabled={index === 0} />
          <IconButton icon="next" label={t('moveDown', { number })} repeats onClick={() => moveTask(set.id, task, 1)} disabled={number === set.tasks.length} />
          <IconButton icon="trash" label={t('removeTask', { number })} onClick={remove} />
        </div>
      )}
    </Row>
  );
}

export function TasksTab({ set, puzzles, onHandOut }: { set: OwnSet; puzzles: PuzzleSource; onHandOut: () => void }): VNode {
  const checking = useSetChecks(set);
  const [picking, setPicking] = useState(false);
  const [ordering, setOrdering] = useState(false);
  const { tasks } = set;
  return (
    <>
      {set.damaged > 0 && <p class="homework-warning">{t('damagedTasks', { count: set.damaged })}</p>}
      {tasks.length > 0 && (
        <>
          <div class="homework-buttons">
            <Button kind="primary" icon="share" onClick={onHandOut}>
              {t('handOut')}
            </Button>
            <Button icon={ordering ? 'check' : 'flip'} onClick={() => setOrdering(!ordering)}>
              {t(ordering ? 'done' : 'arrange')}
            </Button>
          </div>
          <Rows>
            {tasks.map((task, index) => (
              <TaskRow key={taskId(task)} set={set} index={index} checking={checking} ordering={ordering} />
            ))}
          </Rows>
        </>
      )}
      {tasks.length >= MOST_TASKS ? (
        <p class="muted">{t('setFull', { limit: MOST_TASKS })}</p>
      ) : (
        <Rows title={t('addTasks')}>
          <Row icon="puzzle" title={t('from.puzzles')} detail={t('from.puzzlesHelp')} onClick={() => setPicking(true)} />
          <Row icon="board" title={t('from.editor')} detail={t('from.editorHelp')} href={href('/editor')} />
          <Row icon="folder" title={t('from.game')} detail={t('from.gameHelp')} href={href('/games')} />
        </Rows>
      )}
      {picking && <PuzzlePicker set={set} source={puzzles} onClose={() => setPicking(false)} />}
    </>
  );
}
