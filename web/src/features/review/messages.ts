import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/review.json';

export const t = defineMessages('review', english);
