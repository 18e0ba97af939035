import english from '../../locales/en/ui.json';
import { defineMessages } from '../i18n';

export const t = defineMessages('ui', english);
