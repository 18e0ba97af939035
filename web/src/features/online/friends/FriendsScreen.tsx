import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBot } from '../../../core/protocol/bots';
import type { Account, Friend, Friends, Player } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { href, useKept } from '../../../core/router';
import { Button, Empty, LinkButton, Row, Rows } from '../../../core/ui';
import { SearchField } from '../../../core/ui/SearchField';
import { onlinePlay } from '../../../shared/limits';
import { channel } from '../connection';
import { Frame, LoadingOrError } from '../Frame';
import { SEARCH_CHARACTERS, useFriends, useMemberSearch } from '../members';
import { t as common } from '../messages';
import { logInHref } from '../paths';
import { useFriendRows } from './friend-rows';
import { t } from './messages';
import { ReceivedRow, SentRow, StrangerRow } from './PlayerRows';
import { RequestsToChild } from './RequestsToChild';
import { ShareProfile } from './ShareProfile';
import { byPresence } from './standing';
import { WhoMayChallenge } from './WhoMayChallenge';
import './friends.css';

interface ListProps {
  me: Account;
  lists: Friends;
  friendRow: (friend: Friend) => VNode;
}

function Results({ me, lists, friendRow, typed }: ListProps & { typed: string }): VNode {
  const result = useMemberSearch(me, typed);
  const found = result.value;
  if (!found || (found.players.length === 0 && found.name !== typed.trim())) return <LoadingOrError {...result} />;
  if (found.players.length === 0) {
    const wholeOnly = me.child || onlinePlay.value !== 'on';
    return (
      <div role="status">
        <Empty icon="search" title={t('nobodyFound')} text={t(wholeOnly ? 'wholeNameOnly' : 'tryWholeName')} />
      </div>
    );
  }
  const row = (player: Player): VNode => {
    const isSame = ({ id }: Player): boolean => id === player.id;
    const friend = lists.friends.find((other) => isSame(other.player));
    if (friend) return friendRow(friend);
    if (lists.sent.some(isSame)) return <SentRow key={player.id} player={player} />;
    const Other = lists.received.some(isSame) ? ReceivedRow : StrangerRow;
    return <Other key={player.id} me={me} player={player} />;
  };
  return <Rows title={t('found')}>{found.players.map(row)}</Rows>;
}

function Lists({ me, lists: { friends, received, sent }, friendRow, name }: ListProps & { name: string }): VNode {
  const [sheet, setSheet] = useState<'share' | 'requests' | undefined>(undefined);
  const close = (): void => setSheet(undefined);
  const outOfDate = friends.length > 0 && !channel.connected.value && !navigator.onLine;
  const empty = friends.length + received.length + sent.length === 0;
  return (
    <>
      {outOfDate && <p role="status">{t('outOfDate')}</p>}
      {received.length > 0 && (
        <Rows title={t('requests')}>
          {received.map((player) => (
            <ReceivedRow key={player.id} me={me} player={player} />
          ))}
        </Rows>
      )}
      {friends.length > 0 && <Rows title={t('yourFriends')}>{byPresence(friends).map(friendRow)}</Rows>}
      {sent.length > 0 && (
        <Rows title={t('sent')}>
          {sent.map((player) => (
            <SentRow key={player.id} player={player} />
          ))}
        </Rows>
      )}
      {empty && (
        <Empty icon="people" title={t('none')} text={t('noneHelp')}>
          <Button kind="primary" icon="share" onClick={() => setSheet('share')}>
            {t('shareProfile')}
          </Button>
        </Empty>
      )}
      {(!empty || me.child) && (
        <Rows>
          {me.child && <Row icon="lock" title={t('requests')} detail={t('forParent')} onClick={() => setSheet('requests')} />}
          {!empty && <Row icon="share" title={t('shareProfile')} detail={t('shareDetail')} onClick={() => setSheet('share')} />}
        </Rows>
      )}
      <WhoMayChallenge me={me} />
      {sheet === 'share' && <ShareProfile name={name} onClose={close} />}
      {sheet === 'requests' && <RequestsToChild onClose={close} />}
    </>
  );
}

function Member({ me, name }: { me: Account; name: string }): VNode {
  const [typed, setTyped] = useKept('search', '');
  const result = useFriends(me);
  const lists = result.value;
  const { row, sheet } = useFriendRows(me, lists?.friends ?? []);
  if (isRefusal(result.error, 'notFound')) return <InviteInstead text={t('oldServer')} />;
  if (!lists) return <LoadingOrError {...result} />;
  return (
    <>
      <SearchField label={t('search')} maxLength={SEARCH_CHARACTERS} value={typed} onInput={setTyped} />
      {typed.trim() ? <Results me={me} lists={lists} friendRow={row} typed={typed} /> : <Lists me={me} lists={lists} friendRow={row} name={name} />}
      {sheet}
    </>
  );
}

function InviteInstead({ text, logIn }: { text: string; logIn?: boolean }): VNode {
  return (
    <Empty icon="people" text={text}>
      {logIn && (
        <LinkButton kind="primary" href={logInHref()}>
          {t('logIn')}
        </LinkButton>
      )}
      <LinkButton icon="link" href={href('/online/new')}>
        {t('inviteByLink')}
      </LinkButton>
    </Empty>
  );
}

function Content({ me }: { me: Account }): VNode {
  if (me.kind !== 'registered' || !me.name) return <InviteInstead text={t('needsAccount')} logIn />;
  if (!isBot(me)) return <Member me={me} name={me.name} />;
  return (
    <Empty icon="bot" text={t('botHasNone')}>
      <LinkButton href={href('/online/account')}>{common('account')}</LinkButton>
    </Empty>
  );
}

export default function FriendsScreen(): VNode {
  return <Frame title={common('friends')}>{(me) => <Content me={me} />}</Frame>;
}
