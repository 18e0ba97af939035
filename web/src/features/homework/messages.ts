import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/homework.json';

export const t = defineMessages('homework', english);
