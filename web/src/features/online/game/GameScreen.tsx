import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { href, returnTo, type ScreenProps } from '../../../core/router';
import { opposite } from '../../../core/rules';
import { Button, copyText, LinkButton } from '../../../core/ui';
import { mayStart } from '../../../shared/limits';
import { LiveGame, LiveView, nameOf, type LiveState } from '../../../shared/remote-game';
import { shownGame, startSearch } from '../activity';
import { api } from '../api';
import { ChallengeSheet } from '../challenges/ChallengeSheet';
import { account, channel, holdConnection } from '../connection';
import { Frame, LoadingOrError, unavailableNotice } from '../Frame';
import { AddFriendButton } from '../friends/AddFriendButton';
import { t } from '../messages';
import { ModerationButtons, ModerationDialog, type ModerationAction } from '../Moderation';
import { LOBBY, openGame, playerHref, tournamentPath } from '../paths';
import { isLive, serverHasSlowGames } from '../running';
import { useShareLinks } from '../share';
import { useSite } from '../site';
import { t as siteText } from '../site-messages';
import { t as slowText } from '../slow/messages';
import { NextGame, otherDueGames } from './NextGame';
import { useSlowView } from './slow-view';
import { useTournamentView } from './tournament-view';
import { useFollowing } from './use-following';

function NextStep({ state: { info, you } }: { state: LiveState }): VNode {
  const { variant, clock, rated } = info.settings;
  if (!you || info.private || !clock || !mayStart(clock)) return <Button onClick={() => returnTo(LOBBY)}>{t('lobby')}</Button>;
  const seek = (): void => {
    returnTo(LOBBY);
    startSearch({ type: 'seek', pool: { variant, clock, rated } });
  };
  return <Button onClick={seek}>{t('newOpponent')}</Button>;
}

function OnlineGame({ live, state, code, trying }: { live: LiveGame; state: LiveState; code: string | undefined; trying: boolean }): VNode {
  const { info, you, outcome, slow } = state;
  const me = account.value;
  const slowView = useSlowView(state, trying);
  const tournamentView = useTournamentView(state);
  const [challenging, setChallenging] = useState(false);
  const [moderation, setModeration] = useState<ModerationAction | undefined>(undefined);
  const links = useShareLinks();
  const isMuted = useSite(me, { wanted: Boolean(you) && state.chatLevel === 'presets' }).value?.muted;
  const opponent = you && info.players[opposite(you)];
  const watchable = !info.private || (info.spectators && code);
  const mayChallenge = outcome && me?.kind === 'registered' && opponent?.kind === 'registered' && serverHasSlowGames.value;
  // Leaving the screen would count as leaving a live game.
  const mayLeave = outcome || slow || !you;
  const profiles = mayLeave ? [info.players.white, info.players.black].flatMap(({ name, kind }) => (kind === 'registered' && name) || []) : [];

  const menu = (close: () => void): VNode => (
    <>
      {slow && you && !outcome && otherDueGames(info.id).length > 0 && <NextGame from={info.id} icon="forward" />}
      {mayLeave && state.tournament && (
        <LinkButton icon="trophy" href={href(tournamentPath(state.tournament))}>
          {t('tournament')}
        </LinkButton>
      )}
      {mayChallenge && (
        <Button
          icon="challenge"
          onClick={() => {
            close();
            setChallenging(true);
          }}
        >
          {slowText('challengeAgain')}
        </Button>
      )}
      {me && opponent && (outcome || slow) && <AddFriendButton me={me} player={opponent} />}
      {watchable && (
        <Button icon="link" onClick={() => void copyText(links.game(info.id, code)).then(close)}>
          {t('copyLink')}
        </Button>
      )}
      {profiles.map((name) => (
        <LinkButton key={name} icon="person" href={playerHref(name)}>
          {t('profileOf', { name })}
        </LinkButton>
      ))}
      {opponent && opponent.kind !== 'deleted' && (
        <>
          <hr />
          <ModerationButtons
            onChoose={(chosen) => {
              close();
              setModeration(chosen);
            }}
          />
        </>
      )}
    </>
  );
  return (
    <>
      <LiveView
        live={live}
        state={state}
        source="online"
        findEnd={async () => (await api.game(info.id)).endedAt}
        back={LOBBY}
        onOpen={(id) => openGame(id, { code, replace: true })}
        menu={menu}
        chatNote={isMuted ? siteText('muted') : undefined}
        resultActions={<NextStep state={state} />}
        whileAway={
          mayChallenge ? (
            <Button kind="primary" onClick={() => setChallenging(true)}>
              {slowText('challengeAgain')}
            </Button>
          ) : undefined
        }
        {...slowView}
        {...tournamentView}
      />
      {challenging && me && opponent && <ChallengeSheet me={me} opponent={opponent} game={info.settings} days={slow?.days ?? null} onClose={() => setChallenging(false)} />}
      {moderation && opponent && (
        <ModerationDialog moderation={moderation} player={opponent.id} name={nameOf(opponent)} game={info.id} onClose={() => setModeration(undefined)} />
      )}
    </>
  );
}

/** A slow game looks like a live one without a clock until its deadline comes. Shown as such, it would be aborted for want of play time. */
function usePaceIsKnown(state: LiveState | undefined): boolean {
  const known = useRef(false);
  known.current ||= state !== undefined && (!state.you || state.outcome !== null || state.slow !== undefined || isLive(state.info));
  return known.current;
}

/** A game on the server: to play, to watch, or to replay once it is over. */
export default function GameScreen({ params: { id = '' }, query }: ScreenProps): VNode {
  const code = query.get('code') ?? undefined;
  const live = useMemo(() => new LiveGame(channel, id, code), [id, code]);
  useEffect(holdConnection, []);
  useFollowing(live);
  useEffect(() => {
    shownGame.value = live;
    return () => void (shownGame.peek() === live && (shownGame.value = undefined));
  }, [live]);
  const heard = live.state.value;
  // The server does not tell a spectator which tournament a private game is in, so the tournament's own links do.
  const linkedFrom = query.get('tournament');
  const state = heard && !heard.you && linkedFrom ? { ...heard, tournament: heard.tournament ?? linkedFrom } : heard;
  const error = live.failure.value;
  const paceIsKnown = usePaceIsKnown(state);
  if (state && paceIsKnown && !error && !unavailableNotice()) return <OnlineGame live={live} state={state} code={code} trying={query.has('try')} />;
  return <Frame title={t('title')}>{() => <LoadingOrError error={error} />}</Frame>;
}
