import { render } from 'preact';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import { App } from './app/App';
import { applySettings } from './settings/store';
import { unlockSoundOnTouch } from './sound';

applySettings();
unlockSoundOnTouch();

const root = document.getElementById('app');
if (root) render(<App />, root);
