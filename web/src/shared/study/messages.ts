import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/study.json';

/** Words that the analysis board, the review, the puzzles and the lessons share. */
export const coachText = defineMessages('study', english);
