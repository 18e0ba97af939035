import { render } from 'preact';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import { App } from './app/App';
import { catchInstallOffer } from './pwa/install';
import { keepOfflineCopy } from './pwa/offline';
import { applySettings } from './settings/store';
import { unlockSoundOnTouch } from './sound';

applySettings();
unlockSoundOnTouch();
keepOfflineCopy();
catchInstallOffer();

const root = document.getElementById('app');
if (root) render(<App />, root);
