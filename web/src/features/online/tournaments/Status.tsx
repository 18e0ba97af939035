import type { VNode } from 'preact';
import { listOf } from '../../../core/i18n';
import { NO_SHOWS, type Account } from '../../../core/protocol/generated/wire';
import { href } from '../../../core/router';
import { minutesAndSeconds } from '../../../core/time';
import { LinkButton, Tray } from '../../../core/ui';
import { mayStart } from '../../../shared/limits';
import { useSecondsUntil } from '../../../shared/remote-game/countdown';
import { OPENING_SLACK_MS } from '../../../shared/remote-game/play-time';
import { nameOf } from '../../../shared/remote-game/record';
import { formatScore } from '../../../shared/tournament';
import { t as common } from '../messages';
import { EnterButton, StartButton } from './actions';
import { t } from './messages';
import { boardHref, hasEnded, openBoardOf, openBoards, type Tournament } from './sheet';
import { stageText, tournamentTermsText } from './texts';
import type { Followed } from './use-tournament';

/** A later start is given by its date and time. */
const COUNTDOWN_S = 3600;
/** Before a later start, the allowed hours or a new day may yet begin. */
const SOON_MS = 5 * 60_000;
const MOST_WINNERS_NAMED = 3;

function headline({ summary, sheet }: Tournament, seconds: number | undefined): string {
  const next = summary.round + 1;
  if (seconds === 0) return t('pairing', { round: next });
  if (seconds && seconds <= COUNTDOWN_S) return t('roundIn', { round: next, time: minutesAndSeconds(seconds) });
  if (summary.stage === 'running') return t('roundOf', { round: summary.round, count: sheet.plannedRounds });
  if (summary.stage !== 'finished') return stageText(summary);
  const names = sheet.standings.filter(({ place }) => place === 1).map(({ player }) => nameOf(player));
  return t(names.length > MOST_WINNERS_NAMED ? 'manyWinners' : 'winners', { count: names.length, names: listOf(names) });
}

function Headline({ tournament }: { tournament: Followed }): VNode {
  return <h2>{headline(tournament, useSecondsUntil(tournament.opensAt))}</h2>;
}

/** Where the player stands, unless they have a game to go to. */
function ownState({ summary, sheet }: Tournament, me: string): string | undefined {
  const { you } = summary;
  if (!you) return undefined;
  if (you !== 'playing') return t(`you.${you}`, { count: NO_SHOWS });
  if (hasEnded(summary)) return undefined;
  const round = sheet.rounds.at(-1);
  if (!round) return t('you.playing');
  if (openBoards(sheet).length === 0 || round.boards.some(({ white, black }) => white === me || black === me)) return undefined;
  return t(round.bye === me ? 'you.bye' : 'you.late');
}

function OwnPart({ me, tournament }: { me: string; tournament: Tournament }): VNode {
  const { standings, rounds } = tournament.sheet;
  const rowOf = (id: string | undefined): (typeof standings)[number] | undefined => standings.find(({ player }) => player.id === id);
  const board = openBoardOf(tournament.sheet, me);
  const color = board?.white === me ? 'white' : 'black';
  const [own, opponent, link] = [rowOf(me), rowOf(color === 'white' ? board?.black : board?.white), boardHref(tournament, board)];
  const state = opponent ? t('yourGame', { color, name: nameOf(opponent.player) }) : ownState(tournament, me);
  return (
    <>
      <div class="event-own" role="status">
        {state && <p>{state}</p>}
        {own && rounds.length > 0 && <p>{t('yourPlace', { place: own.place, count: standings.length, points: formatScore(own.points) })}</p>}
      </div>
      {link && (
        <LinkButton kind="primary" icon="play" href={link}>
          {t('toBoard')}
        </LinkButton>
      )}
    </>
  );
}

/** Said before the round opens, since a parent then has only the two minutes of the first move. */
function PlayTimeWarning({ me, tournament: { summary, sheet, opensAt } }: { me: string; tournament: Followed }): VNode | null {
  const { you, stage, round, terms } = summary;
  const isNear = stage === 'running' ? round < sheet.plannedRounds : opensAt !== undefined && opensAt - performance.now() <= SOON_MS;
  if (you !== 'playing' || hasEnded(summary) || !terms.clock || !isNear || openBoardOf(sheet, me) || mayStart(terms.clock, OPENING_SLACK_MS)) return null;
  return (
    <>
      <p class="error" role="alert">
        {t('playTime.next')}
      </p>
      <LinkButton href={href('/parental')}>{common('parental')}</LinkButton>
    </>
  );
}

/** What the tournament is, how far it has come, and what the reader can do next. */
export function Status({ me, tournament }: { me: Account; tournament: Followed }): VNode {
  const { summary, sheet } = tournament;
  const { terms, host, stage, you } = summary;
  const isHost = host.id === me.id;
  const gamesLeft = openBoards(sheet).length;
  const about = [t('hostedBy', { name: nameOf(host) }), t('playerCount', { count: summary.players }), !terms.open && t('byCode')];
  const hints = [
    gamesLeft > 0 && t('gamesLeft', { count: gamesLeft }),
    stage === 'entering' && (isHost ? summary.players < 2 && t('needsTwo') : !summary.nextRoundAt && t('hostStarts')),
    you === 'playing' && !hasEnded(summary) && !openBoardOf(sheet, me.id) && t(terms.days ? 'howSlow' : 'howLive'),
  ].filter(Boolean);
  return (
    <Tray class="event-status">
      <header>
        <Headline tournament={tournament} />
        <small class="muted">{tournamentTermsText(terms, tournament.summary.round > 0 ? tournament.sheet.plannedRounds : undefined)}</small> <small class="muted">{about.filter(Boolean).join(' · ')}</small>
      </header>
      <OwnPart me={me.id} tournament={tournament} />
      <PlayTimeWarning me={me.id} tournament={tournament} />
      {!hasEnded(summary) && <EnterButton me={me} tournament={tournament} />}
      {isHost && stage === 'entering' && <StartButton tournament={tournament} />}
      {hints.length > 0 && <small class="muted">{hints.join(' ')}</small>}
    </Tray>
  );
}
