import type { VNode } from 'preact';
import type { Piece } from '../../core/rules';
import { Icon, Segmented } from '../../core/ui';
import { PieceIcon } from '../../shared/board';
import { pieceName } from '../../shared/board/speech';
import { t } from './messages';

/** What each tool puts on a square. */
export const TOOLS = {
  whiteMan: { color: 'white', king: false },
  whiteKing: { color: 'white', king: true },
  blackMan: { color: 'black', king: false },
  blackKing: { color: 'black', king: true },
  erase: undefined,
} satisfies Record<string, Omit<Piece, 'square'> | undefined>;

export type Tool = keyof typeof TOOLS;

export function Tools({ tool, onChange }: { tool: Tool; onChange: (tool: Tool) => void }): VNode {
  const choices = (Object.keys(TOOLS) as Tool[]).map((value) => {
    const piece = TOOLS[value];
    const label = (
      <>
        {piece ? <PieceIcon {...piece} /> : <Icon name="erase" />}
        <span class="visually-hidden">{piece ? pieceName(piece) : t('erase')}</span>
      </>
    );
    return { value, label };
  });
  return <Segmented class="editor-tools" label={t('tool')} hideLabel choices={choices} value={tool} onChange={onChange} />;
}
