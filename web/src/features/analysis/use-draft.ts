import { useLayoutEffect } from 'preact/hooks';
import { href, rewriteAddress } from '../../core/router';
import { toast } from '../../core/ui';
import { draftsChanged, findDraft, isStored } from './drafts';
import { t } from './messages';
import { rewriteQuery } from './query';
import type { Study } from './study';

/** Keeps the study in step with other tabs, and tells the player what becomes of its draft. Returns whether that is being saved. */
export function useDraft(study: Study): boolean {
  useLayoutEffect(() => {
    let known = study.source.peek();
    return study.source.subscribe((draft) => {
      if (draft === known) return;
      known = draft;
      // A reload then opens the copy. Navigating would close the dialog that the player is typing in.
      rewriteAddress(href('/analysis', { draft }));
      toast(t('savedAsCopy'), { kind: 'warning' });
    });
  }, [study]);

  const changes = draftsChanged.value;
  useLayoutEffect(() => study.followDraft(), [study, changes]);

  // A draft knows its own place, which a reload must not give up for the move that the board was opened on.
  useLayoutEffect(() => void (findDraft(study.source.peek()) && rewriteQuery('ply')), [study, study.view.value]);

  const stored = isStored(study.source.value);
  useLayoutEffect(() => {
    if (!stored) toast(t('notSavedHelp'), { kind: 'warning' });
  }, [study, stored]);
  return stored;
}
