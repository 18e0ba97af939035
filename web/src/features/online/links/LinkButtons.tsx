import type { VNode } from 'preact';
import { canShare, shareLink } from '../../../core/platform';
import { Button, copyText } from '../../../core/ui';
import { t } from './messages';

export function LinkButtons({ link }: { link: string }): VNode {
  return (
    <div class="dialog-actions">
      {canShare() && (
        <Button kind="primary" icon="share" onClick={() => void shareLink('Dama', link)}>
          {t('share')}
        </Button>
      )}
      <Button kind={canShare() ? 'secondary' : 'primary'} icon="copy" onClick={() => void copyText(link)}>
        {t('copyLink')}
      </Button>
    </div>
  );
}
