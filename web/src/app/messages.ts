import { defineMessages } from '../core/i18n';

/** The names of the home screen's tiles. */
export const menuLabel = defineMessages({
  en: {
    online: 'Play online',
    nearby: 'Play nearby',
    puzzles: 'Puzzles',
    lessons: 'Lessons',
    analysis: 'Analysis',
    library: 'Saved games',
    statistics: 'Statistics',
    editor: 'Position editor',
    rules: 'Rules',
    settings: 'Settings',
    parental: 'Parental controls',
  },
  tr: {
    online: 'Çevrim içi oyna',
    nearby: 'Yakındakiyle oyna',
    puzzles: 'Açmazlar',
    lessons: 'Dersler',
    analysis: 'Analiz',
    library: 'Kayıtlı oyunlar',
    statistics: 'İstatistikler',
    editor: 'Konum düzenleyici',
    rules: 'Kurallar',
    settings: 'Ayarlar',
    parental: 'Ebeveyn denetimi',
  },
});

export type MenuLabel = Parameters<typeof menuLabel>[0];

export const t = defineMessages({
  en: {
    notFound: 'Nothing here',
    notFoundHelp: 'This link does not lead to any screen of Dama.',
    failed: 'This screen could not open',
    failedHelp: 'Your games are safe. Check the connection and try again.',
    retry: 'Try again',
  },
  tr: {
    notFound: 'Burada bir şey yok',
    notFoundHelp: 'Bu bağlantı Dama’nın hiçbir ekranına gitmiyor.',
    failed: 'Bu ekran açılamadı',
    failedHelp: 'Oyunlarınız güvende. Bağlantıyı denetleyip yeniden deneyin.',
    retry: 'Yeniden dene',
  },
});
