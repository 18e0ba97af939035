import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/online.json';

export const t = defineMessages('online', english);
