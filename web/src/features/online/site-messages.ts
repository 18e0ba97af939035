import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/online-site.json';

export const t = defineMessages('online-site', english);
