import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../../../core/i18n';
import type { Account, WaitingChallenge } from '../../../core/protocol/generated/wire';
import { href } from '../../../core/router';
import { ConfirmDialog, IconButton, Row, Rows } from '../../../core/ui';
import { api } from '../api';
import { news } from '../news';
import { playerText } from '../parts';
import { challengePath } from '../paths';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { accept, withdraw } from './actions';
import { FirstRows } from './FirstRows';
import { t } from './messages';
import { challengeText } from './terms';
import { useAnswer } from './use-answer';

interface RowProps {
  me: Account;
  challenge: WaitingChallenge;
}

const AUDIENCE_ICONS = { player: 'person', link: 'link', open: 'globe' } as const;

/** The challenge's screen has the rest: declining, which cannot be undone, and the warning that a live game's host may be away. */
function Received({ me, challenge }: RowProps): VNode {
  const [busy, run] = useAnswer(challenge);
  const name = playerText(challenge.host);
  return (
    <Row icon="challenge" title={name} detail={challengeText(challenge, me)} href={href(challengePath(challenge.id))}>
      {challenge.terms.days && <IconButton icon="check" class="button-primary" label={t('acceptNamed', { name })} disabled={busy} onClick={() => run(() => accept(me, challenge))} />}
    </Row>
  );
}

function Sent({ me, challenge }: RowProps): VNode {
  const [busy, run] = useAnswer(challenge);
  const [asking, setAsking] = useState(false);
  const { id, to } = challenge;
  const [title, terms] = [to.type === 'player' ? to.name : t(`row.${to.type}`), challengeText(challenge, me)];
  return (
    <Row icon={AUDIENCE_ICONS[to.type]} title={title} detail={terms} href={href(challengePath(id))}>
      <IconButton icon="close" class="button-secondary" label={t('withdrawNamed', { title })} disabled={busy} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog title={t('withdrawTitle')} confirmLabel={t('withdrawConfirm')} onConfirm={() => run(() => withdraw(challenge))} onClose={() => setAsking(false)}>
          <p>{`${isolate(title)} · ${terms}`}</p>
        </ConfirmDialog>
      )}
    </Row>
  );
}

/** The challenges that the player has received, then `children`, then those sent. */
export function ChallengeRows({ me, children }: { me: Account; children?: ComponentChildren }): VNode {
  // Read again now and then, since nobody is told of a withdrawal.
  const { received = [], sent = [] } = useRequest(api.ownChallenges, me.id, `${news.value} ${useRefresh()}`).value ?? {};
  return (
    <>
      {received.length > 0 && (
        <Rows title={t('received')}>
          <FirstRows name="received" rows={received.map((challenge) => <Received key={challenge.id} me={me} challenge={challenge} />)} />
        </Rows>
      )}
      {children}
      {sent.length > 0 && (
        <Rows title={t('sent')}>
          <FirstRows name="sent" rows={sent.map((challenge) => <Sent key={challenge.id} me={me} challenge={challenge} />).reverse()} />
        </Rows>
      )}
    </>
  );
}
