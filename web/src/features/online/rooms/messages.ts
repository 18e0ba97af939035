import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/online-rooms.json';

export const t = defineMessages('online-rooms', english);
