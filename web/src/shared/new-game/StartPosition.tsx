import type { VNode } from 'preact';
import { colorName, readPosition, type Variant } from '../../core/rules';
import { BoardThumbnail } from '../board';
import { t } from './messages';
import './start-position.css';

export function StartPosition({ variant, fen }: { variant: Variant; fen: string }): VNode {
  return (
    <figure class="start-position">
      <div aria-hidden="true">
        <BoardThumbnail variant={variant} fen={fen} />
      </div>
      <figcaption class="muted">{t('toMove', { color: colorName(readPosition(variant, fen).turn) })}</figcaption>
    </figure>
  );
}
