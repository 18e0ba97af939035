import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../core/ui';
import { isChild } from '../../shared/limits';
import { t } from './messages';
import { isTooLong, submitting, TextField } from './parts';
import { LONGEST_NAME, tidyName } from './result-code';

export function NameForm({ label, name = '', action, primary, onName }: { label: string; name?: string; action: string; primary?: boolean; onName: (name: string) => void }): VNode {
  const [typed, setTyped] = useState(name);
  return (
    <form class="stack" onSubmit={submitting(() => onName(typed))}>
      <TextField label={label} value={typed} longest={LONGEST_NAME} onInput={setTyped} />
      {primary && <p class="muted">{t(isChild.value ? 'pupil.nameOfChild' : 'pupil.nameHelp')}</p>}
      <Button kind={primary ? 'primary' : 'secondary'} type="submit" disabled={!/[\p{L}\p{N}\p{S}]/u.test(tidyName(typed)) || isTooLong(typed, LONGEST_NAME)}>
        {action}
      </Button>
    </form>
  );
}
