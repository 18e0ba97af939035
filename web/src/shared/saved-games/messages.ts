import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/saved-games.json';

export const t = defineMessages('saved-games', english);
