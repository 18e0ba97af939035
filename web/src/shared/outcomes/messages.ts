import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/outcomes.json';

export const outcomeName = defineMessages('outcomes', english);
