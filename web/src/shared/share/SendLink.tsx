import type { VNode } from 'preact';
import { canShare } from '../../core/platform';
import { Button, IconButton } from '../../core/ui';
import { copy, sendLink } from './deliver';
import { t } from './messages';
import './share.css';

/** Buttons that share or copy a link, above a note on who can open it. */
export function SendLink({ title, link, note, onDone }: { title: string; link: string; note: string; onDone?: () => void }): VNode {
  const finish = (sending: Promise<boolean>): void => void sending.then((sent) => sent && onDone?.());
  const copyLink = (): void => finish(copy(link, t('linkCopied')));
  return (
    <div class="share-link">
      {canShare() ? (
        <>
          <Button kind="primary" icon="share" onClick={() => finish(sendLink(title, link))}>
            {t('shareLink')}
          </Button>
          <IconButton class="button-secondary" icon="copy" label={t('copyLink')} onClick={copyLink} />
        </>
      ) : (
        <Button kind="primary" icon="link" onClick={copyLink}>
          {t('copyLink')}
        </Button>
      )}
      <small class="muted">{note}</small>
    </div>
  );
}
