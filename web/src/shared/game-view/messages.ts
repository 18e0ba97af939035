import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/game-view.json';

export const t = defineMessages('game-view', english);
