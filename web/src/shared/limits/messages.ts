import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/limits.json';

/** Words that the device's parental controls and a child's account share. */
export const limitsText = defineMessages('limits', english);
