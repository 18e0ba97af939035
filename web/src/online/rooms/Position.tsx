import type { VNode } from 'preact';
import { BoardThumbnail } from '../../board';
import { colorName, readPosition, type Variant } from '../../rules';
import { t } from './messages';

export function Position({ variant, fen }: { variant: Variant; fen: string }): VNode {
  return (
    <figure class="room-position">
      <div aria-hidden="true">
        <BoardThumbnail variant={variant} fen={fen} />
      </div>
      <figcaption class="muted">{t('toMove', { color: colorName(readPosition(variant, fen).turn) })}</figcaption>
    </figure>
  );
}
