import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/new-game.json';

export const t = defineMessages('new-game', english);
