import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { fieldDirection, IconButton } from '../../../core/ui';
import { t } from './messages';

interface FieldProps {
  label: string;
  hint?: string;
  /** Tells a password manager what belongs here. */
  autocomplete: 'username' | 'current-password' | 'new-password' | 'off';
  value: string;
  onInput: (value: string) => void;
}

export function Field({ label, hint, autocomplete, value, onInput }: FieldProps): VNode {
  const id = useId();
  const [shown, setShown] = useState(false);
  const secret = autocomplete.endsWith('password');
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <div class="account-input">
        <input
          id={id}
          {...(secret && !shown ? { type: 'password' as const } : { type: 'text' as const })}
          required
          autocomplete={autocomplete}
          autocapitalize="off"
          spellcheck={false}
          aria-describedby={hint && `${id}-hint`}
          dir={fieldDirection(value)}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {secret && <IconButton icon="eye" label={t('reveal')} pressed={shown} onClick={() => setShown(!shown)} />}
      </div>
      {hint && (
        <small id={`${id}-hint`} class="muted">
          {hint}
        </small>
      )}
    </div>
  );
}
