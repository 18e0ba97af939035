import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Account } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { address, href, useKept, type ScreenProps } from '../../../core/router';
import { Button, Empty, LinkButton } from '../../../core/ui';
import { LanguageButtons } from '../../../shared/language/LanguageButtons';
import { Frame, LoadingOrError } from '../Frame';
import { t as common } from '../messages';
import { news } from '../news';
import { challengePath, decodePart, LOBBY, openGame } from '../paths';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { lookUp } from './look-up';
import { t } from './messages';
import { NotOpen } from './NotOpen';
import { Offered } from './Offered';
import { describeChallengeRefusal } from './refusals';
import { Sent } from './Sent';
import '../links/links.css';
import './challenges.css';

function Challenge({ id, me }: { id: string; me: Account }): VNode {
  const result = useRequest(() => lookUp(id, me), `${me.id} ${id}`, `${news.value} ${useRefresh()}`);
  const standing = result.value;
  // Back must not bounce: a game that began while the player was on another screen waits for a tap.
  const [seenWaiting, setSeenWaiting] = useKept('seenWaiting', false);
  const [mayLeadOn, setMayLeadOn] = useState(!seenWaiting);
  useEffect(() => {
    // This screen stays up while the next one loads.
    if (address.peek().path !== challengePath(id)) return;
    if (standing?.type === 'begun' && mayLeadOn) openGame(standing.game, { replace: true });
    if (standing?.type !== 'waiting') return;
    setSeenWaiting(true);
    setMayLeadOn(true);
  }, [standing]);

  if (isRefusal(result.error, 'notFound') || isRefusal(result.error, 'restricted')) {
    return (
      <Empty icon="warning" text={describeChallengeRefusal(result.error, 'answer')}>
        <LinkButton href={LOBBY}>{common('toLobby')}</LinkButton>
      </Empty>
    );
  }
  if (!standing || (standing.type === 'begun' && mayLeadOn)) return <LoadingOrError {...result} />;
  if (standing.type === 'gone') return <NotOpen me={me} gone={standing} />;
  if (standing.type === 'begun') {
    return (
      <Empty icon="board" text={t('begun')}>
        <Button kind="primary" onClick={() => openGame(standing.game, { replace: true })}>
          {t('openGame')}
        </Button>
      </Empty>
    );
  }
  const Side = standing.challenge.host.id === me.id ? Sent : Offered;
  return <Side me={me} challenge={standing.challenge} />;
}

/** One address for the host who waits and for whoever may accept. */
export default function ChallengeScreen({ params }: ScreenProps): VNode {
  return (
    <Frame title={t('title')} back={href('/')} wide class="invite challenge" actions={<LanguageButtons />}>
      {(me) => <Challenge id={decodePart(params.id)} me={me} />}
    </Frame>
  );
}
