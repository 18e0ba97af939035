import type { VNode } from 'preact';
import { GLYPHS } from '../../core/pdn';
import { prettyMove } from '../../core/rules';
import { Button, Dialog, fieldDirection, Segmented, toast } from '../../core/ui';
import { moveNumber } from '../../shared/game-view/move-number';
import { t } from './messages';
import type { Study } from './study';
import { isMainLine, makeMainLine, type TreeNode } from './tree';

/** From best to worst, after no mark. */
const MARKS = [0, 3, 1, 5, 6, 2, 4];

/** Comments on, marks, promotes or deletes the move on the board. Each change is kept as it is made. */
export function MoveDialog({ study, onClose }: { study: Study; onClose: () => void }): VNode {
  const { node } = study.view.value;
  const { parent } = node;
  const move = `${moveNumber(node.ply - 1, study.firstMover, study.firstNumber)} ${prettyMove(node.move)}`;
  const set = (fields: Partial<TreeNode>): void => study.edit(() => Object.assign(node, fields));
  const promote = (): void => {
    study.edit(() => (makeMainLine(node), node));
    onClose();
  };
  const remove = (): void => {
    const run = study.remove(node);
    onClose();
    toast(t('deleted', { move }), { action: { label: t('undo'), run } });
  };
  const done = (
    <Button kind="primary" onClick={onClose}>
      {t('done')}
    </Button>
  );
  return (
    <Dialog title={parent ? move : t('startingPosition')} onClose={onClose} actions={done}>
      <label class="field">
        <span class="label">{t('comment')}</span>
        <textarea rows={3} dir={fieldDirection(node.comment)} value={node.comment} onInput={(event) => set({ comment: event.currentTarget.value })} />
      </label>
      {parent && (
        <>
          <Segmented
            class="move-marks"
            label={t('mark')}
            choices={MARKS.map((value) => ({ value, label: GLYPHS[value] ? <bdi dir="ltr">{GLYPHS[value]}</bdi> : t('noMark') }))}
            value={node.nags.find((nag) => GLYPHS[nag]) ?? 0}
            onChange={(mark) => set({ nags: [mark, ...node.nags.filter((nag) => !GLYPHS[nag])].filter(Boolean) })}
          />
          <div class="menu">
            {!isMainLine(node) && (
              <Button icon="crown" onClick={promote}>
                {t('promote')}
              </Button>
            )}
            <Button icon="trash" onClick={remove}>
              {t('delete')}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
