import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language, locale } from '../../core/i18n';
import { href } from '../../core/router';
import { variantName } from '../../core/rules';
import { Empty, IconButton, LinkButton, Row, Rows, Screen, toast } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { summariseDraft } from './draft-summary';
import { deleteDraft, draftsChanged, isDated, isStored, listDrafts, type Draft } from './drafts';
import { t } from './messages';

export { loadPdn as prepare } from '../../core/pdn';

/** A title may be any text from a pasted file. */
const LONGEST_TITLE = 60;

function DraftRow({ draft }: { draft: Draft }): VNode {
  const { title, board } = useMemo(() => summariseDraft(draft), [draft.pdn, language.value]);
  const date = isDated(draft) && new Date(draft.usedAt).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
  const remove = (): void => toast(t('draftDeleted', { title }), { action: { label: t('undo'), run: deleteDraft(draft) } });
  const detail = (
    <>
      {board && `${variantName(board.variant)} `}
      {isStored(draft.source) ? date && `· ${date}` : <span class="error">{t('notSaved')}</span>}
    </>
  );
  return (
    <Row
      icon={board ? undefined : 'warning'}
      picture={board && <BoardThumbnail {...board} />}
      title={title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title}
      detail={detail}
      href={href('/analysis', { draft: draft.source })}
    >
      <IconButton icon="trash" label={t('deleteDraft', { title })} onClick={remove} />
    </Row>
  );
}

/** Every analysis that has a draft on this device. */
export default function DraftsScreen(): VNode {
  const drafts = useMemo(listDrafts, [draftsChanged.value]);
  return (
    <Screen title={t('drafts')} back={href('/learn')}>
      {drafts.length === 0 ? (
        <Empty icon="search" text={t('noDrafts')}>
          <LinkButton kind="primary" href={href('/analysis')}>
            {t('new')}
          </LinkButton>
        </Empty>
      ) : (
        <>
          <Rows>
            {drafts.map((draft) => (
              <DraftRow key={draft.source} draft={draft} />
            ))}
          </Rows>
          <p class="muted">{t('draftsHelp')}</p>
        </>
      )}
    </Screen>
  );
}
