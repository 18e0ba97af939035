import type { VNode } from 'preact';
import type { PrivateRoom } from '../../../core/protocol/generated/wire';
import { colorName, opposite } from '../../../core/rules';
import { settingsText } from '../parts';
import { t } from './messages';

export function Terms({ room: { settings }, hosting }: { room: PrivateRoom; hosting: boolean }): VNode {
  const { game, color } = settings;
  return (
    <p class="muted">
      {settingsText(game)} · {color ? t('youPlay', { color: colorName(hosting ? color : opposite(color)) }) : t('randomColor')}
    </p>
  );
}
