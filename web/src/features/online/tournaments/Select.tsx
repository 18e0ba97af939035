import type { VNode } from 'preact';

interface SelectProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  text: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({ label, values, value, text, onChange }: SelectProps<Value>): VNode {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select value={value} onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? value)}>
        {values.map((choice) => (
          <option key={choice} value={choice}>
            {text(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
