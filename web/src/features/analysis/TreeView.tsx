import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GLYPHS, prose } from '../../core/pdn';
import { prettyMove } from '../../core/rules';
import { UserText } from '../../core/ui';
import { moveNumber } from '../../shared/game-view/move-number';
import { t } from './messages';
import type { Study } from './study';
import { alternativesTo, lineFrom, type TreeNode } from './tree';

const remark = (text: string): VNode | '' => prose(text) && <UserText class="tree-comment" text={prose(text)} />;

export function TreeView({ study }: { study: Study }): VNode {
  const { root, node: current } = study.view.value;
  const sheet = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const element = sheet.current!;
    const button = element.querySelector<HTMLElement>('[aria-current=true]');
    if (element.contains(document.activeElement)) button?.focus({ preventScroll: true });
    // Only the tree scrolls: `scrollIntoView` would move the panel too.
    element.scrollTop = button ? button.offsetTop - (element.clientHeight - button.offsetHeight) / 2 : 0;
  }, [current]);

  const line = (first: TreeNode | undefined): VNode[] =>
    lineFrom(first).map((node) => {
      const number = moveNumber(node.ply - 1, study.firstMover, study.firstNumber);
      const interrupted = node === first || node.parent!.comment !== '' || alternativesTo(node.parent!).length > 0;
      return (
        <Fragment key={node.ply}>
          {remark(node.preface)}
          <button type="button" tabIndex={-1} data-repeats aria-current={node === current} onClick={() => study.goTo(node)}>
            {(interrupted || number.endsWith('.')) && <small>{number} </small>}
            {prettyMove(node.move) + node.nags.map((nag) => GLYPHS[nag] ?? '').join('')}
          </button>
          {remark(node.comment)}
          {alternativesTo(node).map((other, index) => (
            <div key={index} class="tree-variation">
              {line(other)}
            </div>
          ))}
        </Fragment>
      );
    });
  return (
    <section ref={sheet} class="study-sheet tree paper" dir="ltr" aria-label={t('tree')} tabIndex={0}>
      {remark(root.comment)}
      {root.children.length === 0 ? <p class="muted" dir="auto">{t('empty')}</p> : line(root.children[0])}
    </section>
  );
}
