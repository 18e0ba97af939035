import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/settings.json';

export const t = defineMessages('settings', english);
