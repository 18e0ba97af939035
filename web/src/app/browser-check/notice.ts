// Says why the app cannot start. Like `check.ts` it must run in any browser, so it holds its own texts and imports nothing.

const TEXTS = {
  en: {
    tooOld: [
      'This browser is too old for Dama',
      'Update it, or open this page in a newer one. On an iPhone or iPad, go to Settings, General, Software Update.',
      'Dama works in Safari 16, Chrome 108, Firefox 114 and everything later.',
    ],
    noWasm: [
      'WebAssembly is switched off',
      'Dama needs it to run. On an iPhone, iPad or Mac, Lockdown Mode switches it off: in Safari, open the menu in the address bar, choose Website Settings, and turn off Lockdown Mode for this site alone.',
      'In other browsers, look in the security settings. Then reload this page.',
    ],
  },
  tr: {
    tooOld: [
      'Bu tarayıcı Dama için çok eski',
      'Tarayıcıyı güncelleyin ya da bu sayfayı daha yeni bir tarayıcıda açın. iPhone veya iPad’de Ayarlar, Genel, Yazılım Güncelleme yolunu izleyin.',
      'Dama; Safari 16, Chrome 108, Firefox 114 ve sonraki sürümlerde çalışır.',
    ],
    noWasm: [
      'WebAssembly kapalı',
      'Dama onsuz çalışamaz. iPhone, iPad ve Mac’te Kilit Modu onu kapatır: Safari’de adres çubuğundaki menüyü açın, Web Sitesi Ayarları’nı seçin ve Kilit Modu’nu yalnızca bu site için kapatın.',
      'Başka tarayıcılarda güvenlik ayarlarına bakın. Sonra bu sayfayı yenileyin.',
    ],
  },
  ar: {
    tooOld: [
      'هذا المتصفح أقدم من أن يشغّل Dama',
      'حدّثه، أو افتح هذه الصفحة في متصفح أحدث. على iPhone أو iPad، افتح «الإعدادات»، ثم «عام»، ثم «تحديث البرامج».',
      'يعمل Dama في Safari 16 وChrome 108 وFirefox 114 وكل ما بعدها.',
    ],
    noWasm: [
      'تقنية WebAssembly معطّلة',
      'لا يعمل Dama من دونها. على iPhone وiPad وMac يعطّلها «نمط المنع»: افتح في Safari قائمة شريط العنوان، واختر «إعدادات موقع الويب»، وأوقف «نمط المنع» لهذا الموقع وحده.',
      'في المتصفحات الأخرى، راجع إعدادات الأمان. ثم أعد تحميل هذه الصفحة.',
    ],
  },
};

function storedLanguage(): string | null {
  try {
    return localStorage.getItem('dama.language');
  } catch {
    return null;
  }
}

function add(parent: Node, tag: string, className = ''): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

const wanted = [storedLanguage() || ''].concat(navigator.languages || navigator.language).map((tag) => tag.toLowerCase().split('-')[0]);
const language = wanted.filter((code): code is keyof typeof TEXTS => Object.keys(TEXTS).some((known) => known === code))[0] || 'en';
const page = document.documentElement;
page.lang = language;
page.dir = language === 'ar' ? 'rtl' : 'ltr';
const card = add(add(document.body, 'main', 'screen screen-notice'), 'section', 'card');
TEXTS[language][page.getAttribute('data-unsupported') === 'noWasm' ? 'noWasm' : 'tooOld'].forEach((text, index) => {
  add(card, index === 0 ? 'h1' : 'p').textContent = text;
});

export {};
