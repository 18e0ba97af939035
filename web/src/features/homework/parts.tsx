// Small pieces that several of homework's screens show.
import type { VNode } from 'preact';
import { app, canShare, isLoopback, serverUrl } from '../../core/platform';
import { Button, fieldDirection, Icon, IconButton, type IconName } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { copy, sendLink } from '../../shared/share/deliver';
import { Unavailable } from '../../shared/study/Unavailable';
import { t } from './messages';
import { HOME } from './paths';
import type { Mark } from './result-code';
import { setStore, workStore } from './store';
import { solverOf, type HomeworkTask } from './task';
import '../../shared/share/share.css';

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

export function SendLink({ title, link, note }: { title: string; link: string; note: string }): VNode {
  const copyLink = (): void => void copy(link, t('linkCopied'));
  return (
    <div class="share-link">
      {canShare() ? (
        <>
          <Button kind="primary" icon="share" onClick={() => void sendLink(title, link)}>
            {t('shareLink')}
          </Button>
          <IconButton class="button-secondary" icon="copy" label={t('copyLink')} onClick={copyLink} />
        </>
      ) : (
        <Button kind="primary" icon="link" onClick={copyLink}>
          {t('copyLink')}
        </Button>
      )}
      <small class="muted">{note}</small>
    </div>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  /** In characters. */
  longest: number;
  placeholder?: string;
  onInput: (value: string) => void;
}

export const isTooLong = (value: string, longest: number): boolean => Array.from(value.trim()).length > longest;

/** Too long a text is kept and marked, where `maxLength` would cut a paste without a word. */
export function TextField({ label, value, longest, placeholder, onInput }: TextFieldProps): VNode {
  const tooLong = isTooLong(value, longest);
  return (
    <div>
      <label class="field">
        <span class="label">{label}</span>
        <input type="text" autocomplete="off" dir={fieldDirection(value)} value={value} placeholder={placeholder} aria-invalid={tooLong} onInput={(event) => onInput(event.currentTarget.value)} />
      </label>
      <p class="error" role="status">
        {tooLong && t('tooLong', { limit: longest })}
      </p>
    </div>
  );
}

/** A form's `onSubmit`. */
export const submitting =
  (run: () => void) =>
  (event: Event): void => {
    event.preventDefault();
    run();
  };
