import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/home.json';

export const t = defineMessages('home', english);
