import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/board.json';

export const t = defineMessages('board', english);
