import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/nearby-wifi.json';

export const t = defineMessages('nearby-wifi', english);
