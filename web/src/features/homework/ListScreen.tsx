import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { href, navigate } from '../../core/router';
import { Button, Card, Row, Rows, Screen, Tray } from '../../core/ui';
import { titleOf } from './labels';
import { t } from './messages';
import { StorageWarning, TaskPicture } from './parts';
import { PasteForm } from './PasteForm';
import { pupilPath, setPath } from './paths';
import type { WorkRecord } from './records';
import { resultRows } from './results';
import { readSetCode } from './set-code';
import { createSet, readSet } from './sets';
import { changeCount, setStore, workStore } from './store';
import { TitleSheet } from './TitleSheet';
import { currentPupil, isFinished } from './work';

function WorkRow({ record }: { record: WorkRecord }): VNode | null {
  const code = record.about.code!.value;
  const set = useMemo(() => readSetCode(code), [code]);
  if ('problem' in set) return <Row icon="warning" title={t('untitled')} detail={t(`link.${set.problem}`, { cause: '' })} href={href(pupilPath(code))} />;
  const pupil = currentPupil(record);
  const done = pupil ? set.tasks.filter((task) => isFinished(record, pupil, task)).length : 0;
  return <Row picture={<TaskPicture task={set.tasks[0]!} />} title={titleOf(set)} detail={t('doneOf', { done, total: set.tasks.length })} href={href(pupilPath(code))} />;
}

function SetRow({ id }: { id: string }): VNode {
  const set = useMemo(() => readSet(id), [id, changeCount.value]);
  if (!set) return <Row icon="warning" title={t('unreadableSet')} href={href(setPath(id))} />;
  const [first] = set.tasks;
  const detail = t('setSummary', { tasks: set.tasks.length, pupils: resultRows(set, 'en').length });
  return <Row {...(first ? { picture: <TaskPicture task={first} /> } : { icon: 'lesson' })} title={titleOf(set)} detail={detail} href={href(setPath(id))} />;
}

export function ListScreen(): VNode {
  const [work, setIds] = useMemo(() => [workStore.all(), [...setStore.all().map(([id]) => id), ...setStore.unreadableIds()]] as const, [changeCount.value]);
  const [naming, setNaming] = useState(false);
  return (
    <Screen title={t('title')} back={href('/learn')}>
      <StorageWarning />
      {work.length > 0 && (
        <Rows title={t('toSolve')}>
          {work.map(([id, record]) => (
            <WorkRow key={id} record={record} />
          ))}
        </Rows>
      )}
      {setIds.length > 0 && (
        <Rows title={t('yourSets')}>
          {setIds.map((id) => (
            <SetRow key={id} id={id} />
          ))}
        </Rows>
      )}
      <Tray title={t('forTeachers')}>
        <p>{t('forTeachersHelp')}</p>
        <Button kind="primary" icon="plus" onClick={() => setNaming(true)}>
          {t('newSet')}
        </Button>
      </Tray>
      <Card>
        <PasteForm label={t('paste.anything')} action={t('paste.open')} />
      </Card>
      {naming && <TitleSheet heading={t('newSet')} action={t('create')} title="" onSave={(title) => navigate(setPath(createSet(title)))} onClose={() => setNaming(false)} />}
    </Screen>
  );
}
