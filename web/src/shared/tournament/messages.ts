import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/tournament-tables.json';

export const t = defineMessages('tournament-tables', english);
