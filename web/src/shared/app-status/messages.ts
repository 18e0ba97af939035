import { defineMessages } from '../../core/i18n';

export const t = defineMessages({
  en: {
    install: 'Install Dama',
    ready: 'Ready to play offline',
    outdated: 'A new version is ready.',
    reload: 'Start it',
    static: 'Online play needs a Dama server, and this address has none. Everything else works.',
    unreachable: 'No connection. Online play has to wait; everything else works.',
  },
  tr: {
    install: 'Dama’yı yükle',
    ready: 'Çevrim dışı oynamaya hazır',
    outdated: 'Yeni sürüm hazır.',
    reload: 'Başlat',
    static: 'Çevrim içi oyun için Dama sunucusu gerekir; bu adreste sunucu yok. Geri kalan her şey çalışır.',
    unreachable: 'Bağlantı yok. Çevrim içi oyun beklemek zorunda; geri kalan her şey çalışır.',
  },
});
