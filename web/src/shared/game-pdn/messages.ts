import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/game-pdn.json';

export const t = defineMessages('game-pdn', english);
