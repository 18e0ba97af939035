import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/remote-game.json';

export const t = defineMessages('remote-game', english);
