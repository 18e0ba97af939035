// The font and the styles that only Arabic needs.
import regular from '@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic-400-normal.woff2?url';
import bold from '@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic-600-normal.woff2?url';
import { offlineCopy } from '../core/pwa/offline';
import './arabic.css';

// The service worker copies the font once it is asked for it, and on a first visit the page had it before there was one.
offlineCopy.subscribe((state) => {
  if (state !== 'none') for (const file of [regular, bold]) fetch(file).catch(() => undefined);
});
