import { defineMessages } from '../../core/i18n';

/** Words that the device's parental controls and a child's account share. */
export const limitsText = defineMessages({
  en: {
    online: 'Online play',
    chat: 'Chat',
    off: 'Off',
    on: 'On',
    private: 'Private rooms only',
    presets: 'Preset phrases',
    repeatPin: 'The same PIN again',
    pinsDiffer: 'The two PINs are not the same.',
  },
  tr: {
    online: 'Çevrim içi oyun',
    chat: 'Sohbet',
    off: 'Kapalı',
    on: 'Açık',
    private: 'Yalnızca özel odalar',
    presets: 'Hazır sözler',
    repeatPin: 'Aynı PIN’i yeniden girin',
    pinsDiffer: 'İki PIN aynı değil.',
  },
});
