import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/editor.json';

export const t = defineMessages('editor', english);
