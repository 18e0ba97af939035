import type { VNode } from 'preact';
import type { Account } from '../../../core/protocol/generated/wire';
import { Button, Icon, toast } from '../../../core/ui';
import { useRequest } from '../use-request';
import { pushApi } from './api';
import { declineOffer, mayOffer } from './choice';
import { t } from './messages';
import './push.css';
import { useTurnOn } from './use-turn-on';

interface OfferProps {
  me: Account;
  /** By default it asks about a slow game's replies. */
  question?: string;
}

function Offer({ me, question }: OfferProps): VNode | null {
  // An older server has no Web Push.
  const { value: status } = useRequest(pushApi.status, me.id);
  const [busy, turnOn] = useTurnOn((isAllowed) => (isAllowed ? toast(t('turnedOn')) : declineOffer()));
  if (!status) return null;
  return (
    <div class="push-offer paper" role="group" aria-label={t('title')}>
      <p>
        <Icon name="bell" />
        {question ?? t('offer')}
      </p>
      <div>
        <Button kind="quiet" disabled={busy} onClick={declineOffer}>
          {t('notNow')}
        </Button>
        <Button disabled={busy} onClick={turnOn}>
          {t(busy ? 'turningOn' : 'turnOn')}
        </Button>
      </div>
    </div>
  );
}

/** Offers notifications, unless they are on, or have been refused. */
export function PushOffer(props: OfferProps): VNode | null {
  return mayOffer() ? <Offer {...props} /> : null;
}
