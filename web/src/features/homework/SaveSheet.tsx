// A task's line of text, and the set that it goes into.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { field } from '../../core/storage/join';
import { Button, Dialog } from '../../core/ui';
import { titleOf } from './labels';
import { t } from './messages';
import { present, type Verdict } from './records';
import { createSet, likelySet, noteVerdict, saveTasks } from './sets';
import { changeCount, setStore } from './store';
import { LONGEST_TASK_TEXT, LONGEST_TITLE, MOST_TASKS, taskId, type HomeworkTask } from './task';
import { isTooLong, submitting, TextField } from './TextField';

interface SaveSheetProps {
  task: HomeworkTask;
  verdict: Verdict | undefined;
  /** The set that the task is being edited in. */
  setId: string | undefined;
  onText: (text: string) => void;
  onSaved: (setId: string) => void;
  onClose: () => void;
}

export function SaveSheet({ task, verdict, setId, onText, onSaved, onClose }: SaveSheetProps): VNode {
  const sets = useMemo(() => setStore.all(), [changeCount.value]);
  const [chosen, setChosen] = useState(() => setId ?? likelySet() ?? '');
  const [title, setTitle] = useState('');
  const [id, record] = sets.find(([other]) => other === chosen) ?? [];
  const replaces = Boolean(record && field(record.tasks, taskId(task))?.value);
  const isFull = !replaces && present(record?.tasks ?? {}).length >= MOST_TASKS;
  const save = (): void => {
    const target = id ?? createSet(title);
    if (!saveTasks(target, [task])) return;
    if (verdict) noteVerdict(target, task, verdict);
    onSaved(target);
  };
  const choices = [...sets.map(([value, { about }]) => ({ value, label: titleOf({ title: about.title?.value ?? '' }) })), { value: '', label: t('newSet') }];
  return (
    <Dialog title={t('edit.saveTitle')} onClose={onClose}>
      <form class="stack" onSubmit={submitting(save)}>
        {(verdict === 'wrong' || verdict === 'second') && <p class="homework-warning">{t(`edit.saveDespite.${verdict}`)}</p>}
        <TextField label={t('edit.text')} value={task.text} longest={LONGEST_TASK_TEXT} placeholder={t('edit.textExample')} onInput={onText} />
        {sets.length > 0 && (
          <label class="field">
            <span class="label">{t('edit.set')}</span>
            <select value={id ?? ''} onChange={(event) => setChosen(event.currentTarget.value)}>
              {choices.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        {!id && <TextField label={t('setTitle')} value={title} longest={LONGEST_TITLE} placeholder={t('setTitleExample')} onInput={setTitle} />}
        {replaces && id !== setId && <p>{t('edit.replaces')}</p>}
        {isFull && <p class="error">{t('setFull', { limit: MOST_TASKS })}</p>}
        <Button kind="primary" type="submit" disabled={isFull || isTooLong(task.text, LONGEST_TASK_TEXT) || (!id && isTooLong(title, LONGEST_TITLE))}>
          {t('save')}
        </Button>
      </form>
    </Dialog>
  );
}
