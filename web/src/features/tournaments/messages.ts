import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/tournaments.json';

export const t = defineMessages('tournaments', english);
