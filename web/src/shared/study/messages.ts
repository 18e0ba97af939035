import { defineMessages } from '../../core/i18n';

/** Words that the analysis board, the review, the puzzles and the lessons share. */
export const coachText = defineMessages({
  en: {
    analyse: 'Analyse',
    review: 'Review',
    reviewGame: 'Review the game',
    live: 'The engine is off for a game that you are still playing.',
    game: 'Game',
    flip: 'Flip',
    hint: 'Hint',
    restart: 'Start again',
    retry: 'Try again',
    engineFailed: 'The engine could not start. Check the connection.',
  },
  tr: {
    analyse: 'Analiz et',
    review: 'İncele',
    reviewGame: 'Oyunu incele',
    live: 'Hâlâ oynamakta olduğunuz bir oyunda motor kapalıdır.',
    game: 'Oyun',
    flip: 'Çevir',
    hint: 'İpucu',
    restart: 'Baştan başla',
    retry: 'Yeniden dene',
    engineFailed: 'Motor başlatılamadı. Bağlantıyı denetleyin.',
  },
});
