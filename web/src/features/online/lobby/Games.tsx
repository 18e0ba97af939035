import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Account, GameInfo } from '../../../core/protocol/generated/wire';
import { Card } from '../../../core/ui';
import { noteOwnGame } from '../../../shared/remote-game/own-games';
import { dropOwnGame, ownGames } from '../activity';
import { api } from '../api';
import { catchUpHistory, replay, seatOf } from '../history';
import { t as common } from '../messages';
import { pairText, Row, settingsText } from '../parts';
import { gameHref } from '../paths';
import { useRequest } from '../use-request';
import { t } from './messages';

const REFRESH_MS = 10_000;
const MOST_TO_WATCH = 8;

/** A number that goes up now and then, for lists that the socket does not push. */
function useRefresh(): number {
  const [round, setRound] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRound((last) => last + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return round;
}

function OwnGame({ info, me }: { info: GameInfo; me: Account }): VNode {
  const record = useRequest(() => api.game(info.id), info.id, useRefresh()).value;
  const game = useMemo(() => record && replay(record), [record]);
  useEffect(() => {
    if (record && game) noteOwnGame('online', { ...record, game, you: seatOf(info, me.id) });
    if (!record?.outcome) return;
    dropOwnGame(info.id);
    void catchUpHistory(me);
  }, [record]);
  const turn = game?.turn === seatOf(info, me.id) ? `${t('yourMove')} · ` : '';
  return <Row href={gameHref(info.id)} position={game} title={pairText(info)} detail={turn + settingsText(info.settings)} />;
}

export function OwnGames({ me }: { me: Account }): VNode | null {
  if (ownGames.value.length === 0) return null;
  return (
    <Card title={t('ownGames')} class="lobby-own">
      <ul class="online-list">
        {ownGames.value.map((info) => (
          <OwnGame key={info.id} info={info} me={me} />
        ))}
      </ul>
    </Card>
  );
}

export function GamesToWatch({ playing = 0 }: { playing: number | undefined }): VNode {
  // On a quiet server each new game shows at once; on a busy one the count changes too often for that.
  const again = `${useRefresh()} ${Math.min(playing, MOST_TO_WATCH)}`;
  const own = new Set(ownGames.value.map(({ id }) => id));
  const games = useRequest(api.liveGames, 'live', again).value?.filter(({ id }) => !own.has(id));
  return (
    <Card title={t('watch')}>
      {!games?.length ? (
        <p class="muted">{games ? t('noGames') : common('loading')}</p>
      ) : (
        <ul class="online-list">
          {games.slice(0, MOST_TO_WATCH).map((info) => (
            <Row key={info.id} href={gameHref(info.id)} title={pairText(info)} detail={settingsText(info.settings)} />
          ))}
        </ul>
      )}
    </Card>
  );
}
