import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Account, Lobby } from '../../../core/protocol/generated/wire';
import { href } from '../../../core/router';
import { LinkButton } from '../../../core/ui';
import { onlinePlay } from '../../../shared/limits';
import { search } from '../activity';
import { account, channel } from '../connection';
import { Frame } from '../Frame';
import { t as common } from '../messages';
import { playerHref } from '../paths';
import { Challenges } from './Challenges';
import { lastChoices, rememberChoices, type Choices } from './choices';
import { Friends } from './Friends';
import { GamesToWatch, OwnGames } from './Games';
import { t } from './messages';
import { QuickPairing, Searching } from './QuickPairing';
import { StrangerPairing } from './StrangerPairing';

function useLobby(wanted: boolean): Lobby | undefined {
  const [lobby, setLobby] = useState<Lobby | undefined>(undefined);
  const watching = wanted && channel.connected.value;
  useEffect(() => {
    if (!wanted) return undefined;
    // A failed `watchLobby` can be ignored: it is sent again on each new connection.
    const watch = (on: boolean): void => void channel.request({ type: 'watchLobby', watch: on }).catch(() => undefined);
    const stopListening = channel.listen((message) => message.type === 'lobby' && setLobby(message.lobby));
    const stopWatching = channel.connected.subscribe((connected) => connected && watch(true));
    return () => {
      stopListening();
      stopWatching();
      watch(false);
    };
  }, [wanted]);
  return watching ? lobby : undefined;
}

function LobbyContent({ me }: { me: Account }): VNode {
  const open = onlinePlay.value === 'on';
  const lobby = useLobby(open);
  const [choices, setChoices] = useState(lastChoices);
  const change = (next: Choices): void => {
    setChoices(next);
    rememberChoices(next);
  };
  const terms = { variant: choices.variant, rated: choices.rated && me.kind === 'registered' };
  const standing = lobby ? t('present', { online: lobby.online, playing: lobby.playing }) : common('connecting');
  return (
    <>
      <p class="lobby-standing muted">{open ? standing : t('privateOnly')}</p>
      <OwnGames me={me} />
      <div class={open ? 'lobby lobby-open' : 'lobby'}>
        {open && (
          <StrangerPairing>
            {search.value ? <Searching search={search.value} lobby={lobby} /> : <QuickPairing me={me} lobby={lobby} choices={choices} terms={terms} onChange={change} />}
            <Challenges me={me} lobby={lobby} terms={terms} />
          </StrangerPairing>
        )}
        <div>
          <Friends />
          {open && <GamesToWatch playing={lobby?.playing} />}
          <nav class="lobby-links" aria-label={t('more')}>
            {open && (
              <LinkButton icon="crown" href={href('/online/leaderboard')}>
                {t('leaderboard')}
              </LinkButton>
            )}
            {me.name && (
              <LinkButton icon="chart" href={playerHref(me.name)}>
                {t('profile')}
              </LinkButton>
            )}
          </nav>
        </div>
      </div>
    </>
  );
}

export default function LobbyScreen(): VNode {
  const me = account.value;
  const actions = me && onlinePlay.value !== 'off' && (
    <LinkButton class="lobby-account" icon="person" href={href('/online/account')}>
      {me.name ?? common('logIn')}
    </LinkButton>
  );
  return (
    <Frame title={common('title')} back={href('/')} wide={onlinePlay.value === 'on'} actions={actions}>
      {(known) => <LobbyContent me={known} />}
    </Frame>
  );
}
