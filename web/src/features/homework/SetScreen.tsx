// A teacher's set: its tasks, its results, and the ways out.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { href, returnTo, useKept } from '../../core/router';
import { Button, ConfirmDialog, Empty, IconButton, LinkButton, Screen, Segmented } from '../../core/ui';
import { HandOutSheet } from './HandOutSheet';
import { titleOf } from './labels';
import { t } from './messages';
import { StorageWarning } from './parts';
import { HOME, setPath } from './paths';
import { PrintView } from './PrintView';
import type { PuzzleSource } from './PuzzlePicker';
import { ResultsTab } from './ResultsTab';
import { noteEdition, noteOpened, readSet, renameSet } from './sets';
import { changeCount, setStore } from './store';
import { editionOf } from './task';
import { TasksTab } from './TasksTab';
import { TitleSheet } from './TitleSheet';

const TABS = ['tasks', 'results'] as const;

export function SetScreen({ id, query, puzzles }: { id: string; query: URLSearchParams; puzzles: PuzzleSource }): VNode {
  const set = useMemo(() => readSet(id), [id, changeCount.value]);
  const view = query.get('view');
  const [tab, setTab] = useKept<(typeof TABS)[number]>('tab', view === 'results' ? 'results' : 'tasks');
  const [sheet, setSheet] = useState<'handOut' | 'rename' | 'delete' | undefined>(undefined);
  useEffect(() => noteOpened(id), [id]);
  const leaving = set && set.tasks.length > 0 && (sheet === 'handOut' || view === 'print') ? editionOf(set.tasks) : undefined;
  useEffect(() => void (set && leaving && noteEdition(set)), [leaving]);

  const close = (): void => setSheet(undefined);
  const remove = (): void => {
    setStore.delete(id);
    returnTo(HOME);
  };
  const deleteButton = (
    <Button kind="quiet" icon="trash" onClick={() => setSheet('delete')}>
      {t('delete.action')}
    </Button>
  );
  const confirmation = sheet === 'delete' && (
    <ConfirmDialog title={t('delete.title')} confirmLabel={t('delete.action')} danger onConfirm={remove} onClose={close}>
      <p>{t('delete.help')}</p>
    </ConfirmDialog>
  );
  if (!set) {
    const isUnreadable = setStore.unreadableIds().includes(id);
    return (
      <Screen title={t('title')} back={HOME}>
        <Empty icon="warning" text={t(isUnreadable ? 'unreadableSetHelp' : 'missingSet')}>
          <LinkButton kind="primary" href={HOME}>
            {t('toHomework')}
          </LinkButton>
          {isUnreadable && deleteButton}
        </Empty>
        {confirmation}
      </Screen>
    );
  }
  if (view === 'print') return <PrintView set={set} back={href(setPath(id))} />;

  const rename = (title: string): void => {
    renameSet(id, title);
    close();
  };
  return (
    <Screen title={titleOf(set)} back={HOME} wide={tab === 'results' && set.tasks.length > 12} actions={<IconButton icon="settings" label={t('setOptions')} onClick={() => setSheet('rename')} />}>
      <StorageWarning />
      <Segmented label={t('view')} hideLabel choices={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))} value={tab} onChange={setTab} />
      {tab === 'tasks' ? <TasksTab set={set} puzzles={puzzles} onHandOut={() => setSheet('handOut')} /> : <ResultsTab set={set} />}
      {sheet === 'handOut' && <HandOutSheet set={set} onClose={close} />}
      {sheet === 'rename' && (
        <TitleSheet heading={t('setOptions')} action={t('save')} title={set.title} onSave={rename} onClose={close}>
          {deleteButton}
        </TitleSheet>
      )}
      {confirmation}
    </Screen>
  );
}
