import '../core/compat/polyfills';
import { render } from 'preact';
import '../core/ui/tokens.css';
import '../core/ui/base.css';
import '../core/ui/controls.css';
import '../core/ui/surfaces.css';
import { applySettings } from '../core/preferences/store';
import { catchInstallOffer } from '../core/pwa/install';
import { keepOfflineCopy } from '../core/pwa/offline';
import { unlockSoundOnTouch } from '../core/sound';
import { App, preloadScreen } from './App';
import { startLanguage } from './page-language';

function start(): void {
  applySettings();
  unlockSoundOnTouch();
  keepOfflineCopy();
  catchInstallOffer();
  preloadScreen();
  const root = document.getElementById('app');
  void startLanguage().then(() => root && render(<App />, root));
}

// `browser-check` has run by now, and says why if the app cannot.
if (!document.documentElement.dataset.unsupported) start();
