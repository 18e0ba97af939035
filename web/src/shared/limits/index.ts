// What other features obey. Each follows a parent's change at once, in every tab.
import { computed } from '@preact/signals';
import { lock, NO_RULES } from './lock';

const rules = computed(() => lock.value?.rules ?? NO_RULES);

/** `private`: only in private rooms. */
export const onlinePlay = computed(() => rules.value.online);
/** `presets`: no free text, sent or shown. */
export const chat = computed(() => rules.value.chat);
export const bluetoothAllowed = computed(() => rules.value.bluetooth);

export { allowance } from './usage';
