import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/nearby.json';

export const t = defineMessages('nearby', english);
