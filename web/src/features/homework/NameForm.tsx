import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../core/ui';
import { isChild } from '../../shared/limits';
import { t } from './messages';
import { LONGEST_NAME, tidyName } from './result-code';
import { isTooLong, submitting, TextField } from './TextField';
import type { Pupil } from './work';

interface NameFormProps {
  label: string;
  name?: string;
  action: string;
  primary?: boolean;
  /** Returns the pupil who has the name already, if any has. */
  onName: (name: string) => Pupil | undefined;
  onChoose: (pupil: Pupil) => void;
}

export function NameForm({ label, name = '', action, primary, onName, onChoose }: NameFormProps): VNode {
  const [typed, setTyped] = useState(name);
  const [refused, setRefused] = useState<{ typed: string; namesake: Pupil | undefined } | undefined>(undefined);
  const namesake = refused?.typed === typed ? refused.namesake : undefined;
  return (
    <form class="stack" onSubmit={submitting(() => setRefused({ typed, namesake: onName(typed) }))}>
      <TextField label={label} value={typed} longest={LONGEST_NAME} onInput={setTyped} />
      {namesake && (
        <>
          <p role="alert">{t('pupil.nameTaken')}</p>
          <Button icon="person" onClick={() => onChoose(namesake)}>
            {t('pupil.goOnAs', { name: namesake.name })}
          </Button>
        </>
      )}
      {primary && !namesake && <p class="muted">{t(isChild.value ? 'pupil.nameOfChild' : 'pupil.nameHelp')}</p>}
      <Button kind={primary ? 'primary' : 'secondary'} type="submit" disabled={namesake !== undefined || !/[\p{L}\p{N}\p{S}]/u.test(tidyName(typed)) || isTooLong(typed, LONGEST_NAME)}>
        {action}
      </Button>
    </form>
  );
}
