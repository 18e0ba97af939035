import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { language } from '../../../core/i18n';
import { downloadFile } from '../../../core/platform';
import type { GameRecord, Profile } from '../../../core/protocol/generated/wire';
import { describeRefusal, showRefusal } from '../../../core/protocol/refusal';
import { opposite } from '../../../core/rules';
import { Button, Card, IconButton } from '../../../core/ui';
import { RatingChange } from '../../../shared/remote-game/RatingChange';
import { resultOf } from '../../../shared/remote-game/record';
import { outcomeFor } from '../../../shared/saved-games/saved-game';
import { api } from '../api';
import { Waiting } from '../Frame';
import { fetchOwnGames, replay, seatOf } from '../history';
import { playerText, Row, settingsText } from '../parts';
import { gameHref } from '../paths';
import { useRequest } from '../use-request';
import { t } from './messages';

const PAGE = 20;

const downloadPdn = async (id: string): Promise<void> => downloadFile(`dama-${id}.pdn`, await api.pdn(id));

function GameRow({ record, player }: { record: GameRecord; player: string }): VNode {
  const { info, ratings, endedAt } = record;
  const game = useMemo(() => replay(record), [info.id]);
  const color = seatOf(info, player) ?? 'white';
  const result = resultOf(record.outcome);
  const title = t('against', { outcome: result ? outcomeFor(result, color) : 'draw', name: playerText(info.players[opposite(color)]) });
  const date = new Date(endedAt ?? info.startedAt).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <Row href={gameHref(info.id)} position={game} title={[title, ' ', ratings && <RatingChange key="change" {...ratings[color]} />]} detail={`${settingsText(info.settings)} · ${date}`}>
      <IconButton icon="download" label={t('downloadPdn', { title })} onClick={() => void downloadPdn(info.id).catch(showRefusal)} />
    </Row>
  );
}

interface GamesProps {
  profile: Profile;
  /** The player's own list has their private games too. */
  own: boolean;
}

/** A page of games, and after it the next one if that is asked for. */
function Page({ profile, own, before }: GamesProps & { before: string | null }): VNode {
  const [more, setMore] = useState(false);
  const ask = (): ReturnType<typeof api.ownGames> => (own ? fetchOwnGames(before, PAGE) : api.gamesOf(profile.name, before, PAGE));
  const { value: page, error } = useRequest(ask, `${own} ${before}`);
  if (!page) return error ? <p class="error">{describeRefusal(error)}</p> : <Waiting />;
  if (page.games.length === 0) return <p class="muted">{t(before ? 'noMoreGames' : 'noGames')}</p>;
  return (
    <>
      <ul class="online-list">
        {page.games.map((record) => (
          <GameRow key={record.info.id} record={record} player={profile.id} />
        ))}
      </ul>
      {page.next && (more ? <Page profile={profile} own={own} before={page.next} /> : <Button onClick={() => setMore(true)}>{t('older')}</Button>)}
    </>
  );
}

export function GameList(props: GamesProps): VNode {
  return (
    <Card title={t('games')}>
      <Page {...props} before={null} />
    </Card>
  );
}
