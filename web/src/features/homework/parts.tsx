// Small pieces that several of homework's screens show.
import type { VNode } from 'preact';
import { app, isLoopback, serverUrl } from '../../core/platform';
import { Icon, type IconName } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { Unavailable } from '../../shared/study/Unavailable';
import { t } from './messages';
import { HOME } from './paths';
import type { Mark } from './result-code';
import { setStore, workStore } from './store';
import { solverOf, type HomeworkTask } from './task';

export const TaskPicture = ({ task }: { task: Pick<HomeworkTask, 'variant' | 'fen'> }): VNode => <BoardThumbnail variant={task.variant} fen={task.fen} orientation={solverOf(task)} />;

const MARK_ICONS: Record<Mark, IconName | undefined> = { first: 'check', late: 'restart', unsolved: 'close', untried: undefined };

/** A decoration, told by its shape as well as its colour. */
export function MarkSign({ mark }: { mark: Mark }): VNode {
  const icon = MARK_ICONS[mark];
  return (
    <span class="homework-mark" data-mark={mark}>
      {icon && <Icon name={icon} />}
    </span>
  );
}

export function StorageWarning(): VNode | null {
  if (!setStore.hasUnsaved && !workStore.hasUnsaved) return null;
  return (
    <p class="homework-warning" role="alert">
      {t('notSaved')}
    </p>
  );
}

export const Missing = ({ reason }: { reason: string }): VNode => <Unavailable title={t('title')} reason={reason} href={HOME} label={t('toHomework')} />;

/** Whether a link opens for other people without being pasted. */
export const linksTravel = (): boolean => (app ? Boolean(app.server) : !isLoopback(serverUrl()));
