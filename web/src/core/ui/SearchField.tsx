import type { VNode } from 'preact';
import { Icon } from './Icon';
import { fieldDirection } from './UserText';
import './search-field.css';

interface SearchFieldProps {
  label: string;
  maxLength?: number;
  value: string;
  onInput: (value: string) => void;
}

export function SearchField({ label, maxLength, value, onInput }: SearchFieldProps): VNode {
  return (
    <label class="search-field">
      <Icon name="search" />
      <input
        class="input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={maxLength}
        autocapitalize="off"
        spellcheck={false}
        dir={fieldDirection(value)}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
