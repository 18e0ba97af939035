import { defineMessages } from '../../core/i18n';

export const t = defineMessages({
  en: {
    newGame: 'New game',
    rename: 'Rename',
    name: 'Name',
    save: 'Save',
    storageFailed: 'That could not be stored: the browser’s storage is full or blocked.',
  },
  tr: {
    newGame: 'Yeni oyun',
    rename: 'Adını değiştir',
    name: 'Ad',
    save: 'Kaydet',
    storageFailed: 'Kaydedilemedi: tarayıcının depolama alanı dolu ya da engellenmiş.',
  },
});
