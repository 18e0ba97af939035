// The ways that this device has to host and to join, and how each begins.
import { appBluetooth, RadioError, type Advertiser, type RemoteHost } from '../../core/platform';
import type { Command, Report } from '../../core/protocol/generated/nearby';
import { newId } from '../../core/storage/database';
import { toast } from '../../core/ui';
import { nearbyPlay } from '../../shared/limits';
import { NearbyError, type ErrorReason } from './errors';
import { t } from './messages';
import { loadNearby } from './players/module';
import { PageGuest } from './players/page-guest';
import { openHost, PageHost } from './players/page-host';
import type { Player } from './players/player';
import { beginOnServer, end, hasLocalServer, inPage, lastError, onPageReport, send, show, type InPage } from './session';
import { HOSTED_KEY, readHosted, readStored, writeHosted, type Hosted, type Way } from './stored';
import { chooseHost, hasWebBluetooth } from './web-bluetooth';
import { hasWebRtc, type Peer } from './wifi/peer';
import { WifiRadio } from './wifi/radio';

export type HostCommand = Extract<Command, { type: 'host' }>;

const PAGE = newId();

/** A new player waits for the last one's goodbye, since they may need the same radio. */
let lastPlayer: Promise<unknown> = Promise.resolve();

export const ownName = (): string => readStored().name.trim() || t('player');

export function waysTo(side: InPage['side']): Way[] {
  const hasBluetooth = hasLocalServer.value || (side === 'host' ? appBluetooth.advertiser : (appBluetooth.scanner ?? hasWebBluetooth()));
  return [...(hasWebRtc() ? (['wifi'] as const) : []), ...(hasBluetooth ? (['bluetooth'] as const) : [])];
}

function reasonOf(error: unknown): ErrorReason {
  if (error instanceof NearbyError) return error.reason;
  return error instanceof RadioError ? inAppsWords(error.problem) : 'notLoaded';
}

/** The advice for `noPermission` is for a computer. */
const inAppsWords = (reason: ErrorReason): ErrorReason => (reason === 'noPermission' && appBluetooth.scanner ? 'appRefused' : reason);

/** Begins something in this page, in place of whatever ran. An error of `work` ends it. */
function begin(side: InPage['side'], wifi: WifiRadio | undefined, work: (running: InPage) => Promise<void>): void {
  const running: InPage = { side, wifi, controller: new AbortController() };
  inPage.peek()?.controller.abort();
  inPage.value = running;
  lastError.value = undefined;
  show({ phase: 'connecting' });
  work(running)
    .catch((error: unknown) => running.controller.signal.aborted || end(reasonOf(error)))
    .finally(() => wifi?.close());
}

async function play(running: InPage, makePlayer: () => Player, onReport = onPageReport): Promise<void> {
  await Promise.all([loadNearby(), running.wifi ? undefined : lastPlayer]);
  if (running.controller.signal.aborted) return;
  running.player = makePlayer();
  await (lastPlayer = running.player.run((report) => {
    const problem = report.type === 'state' && report.state.phase === 'idle' && report.state.problem;
    return problem ? end(inAppsWords(problem)) : onReport(report);
  }));
}

function wifiRadio(peer?: Peer): WifiRadio {
  const radio = new WifiRadio();
  if (peer) radio.attach(peer);
  return radio;
}

/** Whoever comes over a channel that both have scanned for is the friend. */
function admitAtOnce(report: Report): void {
  const knock = report.type === 'state' && report.state.phase === 'hosting' && report.state.knocks[0];
  if (knock) send({ type: 'admit', code: knock.code });
  else onPageReport(report);
}

function saver(way: Way): (game: string | undefined) => void {
  let hasWarned = false;
  return (game) => {
    writeHosted(game === undefined ? undefined : { format: 1, way, page: PAGE, game });
    if (hasWarned || readHosted()?.game === game) return;
    hasWarned = true;
    toast(t('notKept'), { kind: 'warning' });
  };
}

function hostInPage(source: HostCommand | string, wifi?: WifiRadio): void {
  begin('host', wifi, async (running) => {
    const radio: Advertiser | undefined = wifi ?? (await appBluetooth.advertiser?.());
    if (!radio) throw new NearbyError('cannotHost');
    const makeHost = (): PageHost => {
      const opened = openHost(source);
      if (!opened) throw new NearbyError(typeof source === 'string' ? 'damagedGame' : 'badRequest');
      const host = new PageHost(opened, radio, saver(wifi ? 'wifi' : 'bluetooth'));
      const yieldToOtherPage = ({ key }: StorageEvent): void => {
        if (key !== HOSTED_KEY || (readHosted()?.page ?? PAGE) === PAGE) return;
        host.stop();
        end('otherPage');
      };
      addEventListener('storage', yieldToOtherPage, { signal: running.controller.signal });
      return host;
    };
    await play(running, makeHost, wifi ? admitAtOnce : onPageReport);
  });
}

const joinCommand = (address: string): Extract<Command, { type: 'join' }> => ({ type: 'join', address, name: ownName(), seat: readStored().seat });

function joinInPage(find: () => Promise<RemoteHost | undefined> | RemoteHost, wifi?: WifiRadio): void {
  begin('guest', wifi, async (running) => {
    const host = await find();
    if (!host) throw new NearbyError('unsupported');
    await play(running, () => new PageGuest(joinCommand(''), host));
  });
}

export const hostByWifi = (command: HostCommand, peer: Peer): void => hostInPage(command, wifiRadio(peer));

export const hostByBluetooth = (command: HostCommand): void => (hasLocalServer.peek() ? beginOnServer(command) : hostInPage(command));

/** Goes on with the game that this device hosted before a reload. */
export const hostAgain = ({ way, game }: Hosted): void => hostInPage(game, way === 'wifi' ? wifiRadio() : undefined);

export function joinByWifi(peer: Peer): void {
  const radio = wifiRadio(peer);
  joinInPage(() => radio, radio);
}

/** Call it straight from a tap, which a browser's own list needs. */
export function findByBluetooth(): void {
  const { scanner } = appBluetooth;
  if (!nearbyPlay.peek()) return;
  if (hasLocalServer.peek()) return beginOnServer({ type: 'scan' });
  if (!scanner) return joinInPage(chooseHost);
  begin('guest', undefined, async ({ controller: { signal } }) => {
    show({ phase: 'scanning', hosts: [] });
    await (await scanner()).scan((hosts) => signal.aborted || show({ phase: 'scanning', hosts }), signal);
  });
}

export function joinByBluetooth(address: string): void {
  if (hasLocalServer.peek()) beginOnServer(joinCommand(address));
  else joinInPage(async () => (await appBluetooth.scanner?.())?.host(address));
}
