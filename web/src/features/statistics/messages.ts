import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/statistics.json';

export const t = defineMessages('statistics', english);
