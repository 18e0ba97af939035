import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBot } from '../../../core/protocol/bots';
import type { Account, TournamentSummary } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { href } from '../../../core/router';
import { Button, Empty, LinkButton, Row, Rows, Tray } from '../../../core/ui';
import { FirstRows } from '../challenges/FirstRows';
import { Frame, LoadingOrError } from '../Frame';
import { t as common } from '../messages';
import { news } from '../news';
import { LOBBY, logInHref, tournamentPath } from '../paths';
import { CodeSheet } from '../rooms/CodeSheet';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { tournamentApi } from './api';
import { t } from './messages';
import { NewTournamentSheet } from './NewTournamentSheet';
import { hasEnded } from './sheet';
import { stageText, titleOf, tournamentTermsText } from './texts';

function row(summary: TournamentSummary): VNode {
  const detail = (
    <>
      {stageText(summary)} · {t('playerCount', { count: summary.players })} <br />
      {tournamentTermsText(summary.terms)}
    </>
  );
  return <Row key={summary.id} icon={summary.terms.days ? 'calendar' : 'trophy'} title={titleOf(summary)} detail={detail} href={href(tournamentPath(summary.id))} />;
}

function Lists({ me }: { me: Account }): VNode {
  const result = useRequest(tournamentApi.list, me.id, `${news.value} ${useRefresh()}`);
  const [sheet, setSheet] = useState<'new' | 'code' | undefined>(undefined);
  if (isRefusal(result.error, 'notFound')) {
    return (
      <Empty icon="trophy" text={t('oldServer')}>
        <LinkButton href={LOBBY}>{common('toLobby')}</LinkButton>
      </Empty>
    );
  }
  if (!result.value) return <LoadingOrError {...result} />;
  const { own, open } = result.value;
  const past = [...own, ...open].filter(hasEnded).sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  const present = (name: 'own' | 'open', all: TournamentSummary[]): VNode | false => {
    const shown = all.filter((summary) => !hasEnded(summary));
    return shown.length > 0 && <Rows title={t(name)}>{shown.map(row)}</Rows>;
  };
  const close = (): void => setSheet(undefined);
  return (
    <>
      <Tray title={t('introTitle')}>
        <p class="muted">{t('intro')}</p>
        <div class="dialog-actions">
          {me.kind === 'guest' && (
            <LinkButton kind="primary" href={logInHref()}>
              {t('logInToMake')}
            </LinkButton>
          )}
          {me.kind === 'registered' && !isBot(me) && (
            <Button kind="primary" icon="plus" onClick={() => setSheet('new')}>
              {t('new')}
            </Button>
          )}
          <Button onClick={() => setSheet('code')}>{t('joinByCode')}</Button>
        </div>
      </Tray>
      {present('own', own)}
      {present('open', open)}
      {past.length > 0 && (
        <Rows title={t('past')}>
          <FirstRows name="past" rows={past.map(row)} />
        </Rows>
      )}
      {sheet === 'new' && <NewTournamentSheet me={me} last={own.find(({ host }) => host.id === me.id)?.terms} onClose={close} />}
      {sheet === 'code' && <CodeSheet forTournament onClose={close} />}
    </>
  );
}

export default function ListScreen(): VNode {
  return <Frame title={t('title')}>{(me) => <Lists me={me} />}</Frame>;
}
