import type { VNode } from 'preact';
import { colorName, readPosition, type Variant } from '../../../core/rules';
import { BoardThumbnail } from '../../../shared/board';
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
