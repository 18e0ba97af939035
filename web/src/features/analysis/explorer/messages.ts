import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/explorer.json';

export const t = defineMessages('explorer', english);
