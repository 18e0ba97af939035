import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/analysis.json';

export const t = defineMessages('analysis', english);
