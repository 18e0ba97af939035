import type { VNode } from 'preact';
import { fieldDirection } from '../../core/ui';
import { t } from './messages';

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
