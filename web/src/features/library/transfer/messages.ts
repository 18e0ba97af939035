import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/library-transfer.json';

export const t = defineMessages('library-transfer', english);
