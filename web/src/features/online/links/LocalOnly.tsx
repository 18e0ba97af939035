import type { VNode } from 'preact';
import { serverUrl } from '../../../core/platform';
import { Command } from '../Command';
import { t } from './messages';
import './links.css';

/** Goes under a link that only this computer can open. */
export function LocalOnly(): VNode {
  return (
    <p class="invite-note muted">
      {t('localOnly')} <Command text={`dama serve --listen 0.0.0.0:${serverUrl().port || 80}`} />
    </p>
  );
}
