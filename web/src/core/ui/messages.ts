import { defineMessages } from '../i18n';

export const t = defineMessages({
  en: {
    back: 'Back',
    close: 'Close',
    cancel: 'Cancel',
    copied: 'Copied',
    copyFailed: 'The browser did not allow copying. The text is: {text}',
  },
  tr: {
    back: 'Geri',
    close: 'Kapat',
    cancel: 'Vazgeç',
    copied: 'Kopyalandı',
    copyFailed: 'Tarayıcı kopyalamaya izin vermedi. Metin şu: {text}',
  },
});
