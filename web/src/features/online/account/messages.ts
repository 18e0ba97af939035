import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/online-account.json';

export const t = defineMessages('online-account', english);
