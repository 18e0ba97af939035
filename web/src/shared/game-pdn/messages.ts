import { defineMessages } from '../../core/i18n';

export const t = defineMessages({
  en: {
    copyPdn: 'Copy game (PDN)',
    downloadPdn: 'Download game (PDN)',
  },
  tr: {
    copyPdn: 'Oyunu kopyala (PDN)',
    downloadPdn: 'Oyunu indir (PDN)',
  },
});
