import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { locale } from '../../../core/i18n';
import { downloadFile } from '../../../core/platform';
import type { GameRecord, Profile } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { useKept } from '../../../core/router';
import { opposite } from '../../../core/rules';
import { Empty, IconButton, LinkButton, Row, Rows } from '../../../core/ui';
import { BoardThumbnail } from '../../../shared/board';
import { RatingChange } from '../../../shared/remote-game/RatingChange';
import { resultOf } from '../../../shared/remote-game/record';
import { outcomeFor } from '../../../shared/saved-games/saved-game';
import { api } from '../api';
import { LoadingOrError } from '../Frame';
import { fetchOwnGames, replay, seatOf } from '../history';
import { playerText, settingsText } from '../parts';
import { gameHref, LOBBY } from '../paths';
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
  const date = new Date(endedAt ?? info.startedAt).toLocaleDateString(locale.value, { dateStyle: 'medium' });
  return (
    <Row
      href={gameHref(info.id)}
      picture={<BoardThumbnail variant={game.variant} fen={game.fen} orientation={color} />}
      title={[title, ' ', ratings && <RatingChange key="change" {...ratings[color]} />]}
      detail={`${settingsText(info.settings)} · ${date}`}
    >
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
export function GameList({ profile, own, before = null }: GamesProps & { before?: string | null }): VNode {
  const [more, setMore] = useKept(`games before ${before}`, false);
  const ask = (): ReturnType<typeof api.ownGames> => (own ? fetchOwnGames(before, PAGE) : api.gamesOf(profile.name, before, PAGE));
  const result = useRequest(ask, `${own} ${before}`);
  const page = result.value;
  if (!page) return <LoadingOrError {...result} />;
  if (page.games.length === 0 && before) return <p class="muted">{t('noMoreGames')}</p>;
  if (page.games.length === 0) {
    return (
      <Empty icon="board" text={t('noGames')}>
        <LinkButton kind="primary" href={LOBBY}>
          {t('findGame')}
        </LinkButton>
      </Empty>
    );
  }
  return (
    <>
      <Rows title={before ? undefined : t('games')}>
        {page.games.map((record) => (
          <GameRow key={record.info.id} record={record} player={profile.id} />
        ))}
        {page.next && !more && <Row icon="more" title={t('older')} onClick={() => setMore(true)} />}
      </Rows>
      {page.next && more && <GameList profile={profile} own={own} before={page.next} />}
    </>
  );
}
