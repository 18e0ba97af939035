import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../core/i18n';
import { href } from '../../core/router';
import { variantName } from '../../core/rules';
import { Card, Icon, IconButton, LinkButton, Screen, toast } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { summariseDraft } from './draft-summary';
import { deleteDraft, draftsChanged, isDated, isStored, listDrafts, type Draft } from './drafts';
import { t } from './messages';
import './drafts.css';

export { loadPdn as prepare } from '../../core/pdn';

function DraftRow({ draft }: { draft: Draft }): VNode {
  const { title, board } = useMemo(() => summariseDraft(draft), [draft.pdn, language.value]);
  const date = isDated(draft) && new Date(draft.usedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  const remove = (): void => toast(t('draftDeleted', { title }), { action: { label: t('undo'), run: deleteDraft(draft) } });
  return (
    <li class="draft-row">
      <a href={href('/analysis', { draft: draft.source })}>
        <span>{board ? <BoardThumbnail {...board} /> : <Icon name="warning" />}</span>
        <span>
          <b>{title}</b>
          {board && <small class="muted">{variantName(board.variant)}</small>}
          {isStored(draft.source) ? <small class="muted">{date}</small> : <small class="error">{t('notSaved')}</small>}
        </span>
      </a>
      <IconButton icon="trash" label={t('deleteDraft', { title })} onClick={remove} />
    </li>
  );
}

/** Every analysis that has a draft on this device. */
export default function DraftsScreen(): VNode {
  const drafts = useMemo(listDrafts, [draftsChanged.value]);
  return (
    <Screen title={t('drafts')} back={href('/analysis')}>
      {drafts.length === 0 ? (
        <Card class="empty">
          <Icon name="search" />
          <p>{t('noDrafts')}</p>
          <LinkButton kind="primary" href={href('/analysis')}>
            {t('new')}
          </LinkButton>
        </Card>
      ) : (
        <>
          <ul class="drafts">
            {drafts.map((draft) => (
              <DraftRow key={draft.source} draft={draft} />
            ))}
          </ul>
          <p class="muted">{t('draftsHelp')}</p>
        </>
      )}
    </Screen>
  );
}
