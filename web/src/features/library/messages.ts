import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/library.json';

export const t = defineMessages('library', english);
