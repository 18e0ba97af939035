import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog } from '../../core/ui';
import { t } from './messages';
import { LONGEST_TITLE } from './task';
import { isTooLong, submitting, TextField } from './TextField';

interface TitleSheetProps {
  heading: string;
  action: string;
  title: string;
  onSave: (title: string) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function TitleSheet({ heading, action, title, onSave, onClose, children }: TitleSheetProps): VNode {
  const [typed, setTyped] = useState(title);
  return (
    <Dialog title={heading} onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => onSave(typed))}>
        <TextField label={t('setTitle')} value={typed} longest={LONGEST_TITLE} placeholder={t('setTitleExample')} onInput={setTyped} />
        <Button kind="primary" type="submit" disabled={isTooLong(typed, LONGEST_TITLE)}>
          {action}
        </Button>
        {children}
      </form>
    </Dialog>
  );
}
