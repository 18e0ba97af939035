import { defineMessages } from '../../core/i18n';

export const outcomeName = defineMessages({
  en: {
    win: 'Wins',
    draw: 'Draws',
    loss: 'Losses',
  },
  tr: {
    win: 'Galibiyet',
    draw: 'Beraberlik',
    loss: 'Yenilgi',
  },
});
