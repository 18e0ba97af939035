import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/app-status.json';

export const t = defineMessages('app-status', english);
