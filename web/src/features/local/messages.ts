import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/local.json';

export const t = defineMessages('local', english);
