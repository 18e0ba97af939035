import type { VNode } from 'preact';
import { Dialog } from '../../../core/ui';
import { QrCode } from '../../../shared/qr-code/QrCode';
import { LinkButtons } from '../links/LinkButtons';
import { LocalOnly } from '../links/LocalOnly';
import { useShareLinks } from '../share';
import { t } from './messages';

export function ShareProfile({ name, onClose }: { name: string; onClose: () => void }): VNode {
  const links = useShareLinks();
  const link = links.profile(name);
  return (
    <Dialog title={t('shareProfile')} onClose={onClose}>
      <p>{t('shareHelp', { name })}</p>
      <div class="friends-qr">
        <QrCode text={link} label={t('qr')} />
      </div>
      <LinkButtons link={link} />
      {links.local && <LocalOnly />}
    </Dialog>
  );
}
