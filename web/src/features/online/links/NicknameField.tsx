import type { VNode } from 'preact';
import { fieldDirection } from '../../../core/ui';
import { t } from './messages';

const LONGEST = 20;

export function NicknameField({ value, onInput, onDone }: { value: string; onInput: (typed: string) => void; onDone?: () => void }): VNode {
  return (
    <label class="field">
      <span class="label">{t('nickname')}</span>
      <input
        dir={fieldDirection(value)}
        value={value}
        placeholder={t('optional')}
        maxLength={LONGEST}
        autocomplete="nickname"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
        onChange={onDone}
      />
    </label>
  );
}
