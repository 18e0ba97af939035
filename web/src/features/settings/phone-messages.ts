import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/phone.json';

export const t = defineMessages('phone', english);
