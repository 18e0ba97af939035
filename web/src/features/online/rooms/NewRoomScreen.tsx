import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account, PrivateRoom } from '../../../core/protocol/generated/wire';
import { describeRefusal } from '../../../core/protocol/refusal';
import { address, href, navigate, type ScreenProps } from '../../../core/router';
import { Row, Rows, Switch } from '../../../core/ui';
import { OfferTable } from '../../../shared/invitation/OfferTable';
import { useOffer } from '../../../shared/invitation/use-offer';
import { ownRooms } from '../activity';
import { api } from '../api';
import { ChallengeSheet } from '../challenges/ChallengeSheet';
import { Frame } from '../Frame';
import { lastNickname, sendNickname } from '../links/nickname';
import { MembersOnly } from '../MembersOnly';
import { RatedSwitch } from '../parts';
import { roomPath } from '../paths';
import { serverHasSlowGames } from '../running';
import { useIsShutOut } from '../site';
import { t } from './messages';
import { OwnRoom } from './OwnRoom';
import '../links/links.css';
import './rooms.css';

function NewRoom({ me, query }: { me: Account; query: URLSearchParams }): VNode {
  const offer = useOffer('link', query, me.kind === 'registered');
  const { settings, options, position, change } = offer;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(undefined);
  const [slow, setSlow] = useState(false);
  if (useIsShutOut(me)) return <MembersOnly />;
  const create = async (): Promise<PrivateRoom> => {
    // The next screen has the field, and says what is wrong with a nickname.
    await sendNickname(me, lastNickname()).catch(() => undefined);
    return api.createRoom({ game: settings, color: options.color, spectators: options.spectators });
  };
  const invite = (): void => {
    const here = address.peek();
    const show = (room: PrivateRoom): void => {
      ownRooms.value = [...ownRooms.peek(), room];
      if (address.peek() === here) navigate(roomPath(room.code), { replace: true });
    };
    const fail = (error: unknown): void => {
      setFailure(error);
      setBusy(false);
    };
    setBusy(true);
    setFailure(undefined);
    create().then(show, fail);
  };
  const moreOptions = (
    <>
      <RatedSwitch me={me} checked={options.rated} onChange={(rated) => change({ rated })} barred={position.isCustom ? t('customIsCasual') : undefined} />
      <Switch label={t('spectators')} description={t('spectatorsHelp')} checked={options.spectators} onChange={(spectators) => change({ spectators })} />
    </>
  );
  return (
    <>
      <OfferTable offer={offer} action={t('create')} busy={busy} onOffer={invite} moreOptions={moreOptions}>
        <p class={failure ? 'invite-note error' : 'invite-note muted'} aria-live="polite">
          {failure ? describeRefusal(failure) : t(settings.rated ? 'createRatedHelp' : 'createHelp')}
        </p>
      </OfferTable>
      {serverHasSlowGames.value && (
        <Rows>
          <Row icon="calendar" title={t('slowGame')} detail={t('slowGameHelp')} onClick={() => setSlow(true)} />
        </Rows>
      )}
      {slow && <ChallengeSheet me={me} to="link" game={settings} slow onClose={() => setSlow(false)} />}
      {!busy && ownRooms.value.length > 0 && (
        <Rows title={t('ownRooms')}>
          {ownRooms.value.map((room) => (
            <OwnRoom key={room.code} room={room} />
          ))}
        </Rows>
      )}
    </>
  );
}

/** `#/online/new?variant=…&fen=…` fills in a position. */
export default function NewRoomScreen({ query }: ScreenProps): VNode {
  return (
    <Frame title={t('byLink')} back={href('/')} wide class="invite new-room">
      {(me) => <NewRoom key={String(query)} me={me} query={query} />}
    </Frame>
  );
}
