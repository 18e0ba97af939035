import type { VNode } from 'preact';
import './secrets.css';

interface SecretFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** The recovery code, which is typed in the open. */
  code?: boolean;
}

/** Not a password field: the browser would offer to remember the PIN, and then fill it in for the child. */
export function SecretField({ label, value, onInput, code }: SecretFieldProps): VNode {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        class={code ? 'secret-field' : 'secret-field secret-hidden'}
        dir="ltr"
        inputMode={code ? 'text' : 'numeric'}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
