import { defineMessages } from '../../core/i18n';

export const t = defineMessages({
  en: {
    tagline: 'Turkish draughts and Dameo',
    newGame: 'New game',
    variant: 'Game',
    continue: 'Continue',
    continueDetail: '{variant} · move {move}',
    returnOnline: 'Return to your online game',
    more: 'More',
    otherLanguage: 'Türkçe',
  },
  tr: {
    tagline: 'Türk daması ve Dameo',
    newGame: 'Yeni oyun',
    variant: 'Oyun',
    continue: 'Devam et',
    continueDetail: '{variant} · {move}. hamle',
    returnOnline: 'Çevrim içi oyununuza dönün',
    more: 'Diğer',
    otherLanguage: 'English',
  },
});
