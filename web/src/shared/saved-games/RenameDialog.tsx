import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, fieldDirection } from '../../core/ui';
import { annotateGame } from './games';
import { t } from './messages';
import { warnOfStorage } from './warn';

interface RenameDialogProps {
  game: { id: string; name: string };
  onRenamed?: (name: string) => void;
  onClose: () => void;
}

export function RenameDialog({ game, onRenamed, onClose }: RenameDialogProps): VNode {
  const [draft, setDraft] = useState(game.name);
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = draft.trim();
    annotateGame(game.id, { name }).then(() => onRenamed?.(name), warnOfStorage);
    onClose();
  };
  return (
    <Dialog title={t('rename')} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span class="label">{t('name')}</span>
          <input dir={fieldDirection(draft)} value={draft} maxLength={120} onInput={(event) => setDraft(event.currentTarget.value)} />
        </label>
        <Button kind="primary" type="submit">
          {t('save')}
        </Button>
      </form>
    </Dialog>
  );
}
