// Drives the host of crates/nearby: passes it what the radio and the page bring, and the time.
import type { Access, Advertiser, Packet } from '../../../core/platform';
import type { Command, Problem, Report } from '../../../core/protocol/generated/nearby';
import { sleep } from '../../../core/time';
import { Host } from '../../../generated/wasm/nearby';
import { LEAVE_TIMEOUT_MS, now } from './module';
import { ending, problemOf, type Player } from './player';

const TICK_MS = 100;
const RETRY_AFTER_MS = 2000;

/** A new game, or the text that `onSave` was given. Undefined if it cannot be played. */
export function openHost(source: Extract<Command, { type: 'host' }> | string): Host | undefined {
  return typeof source === 'string' ? Host.restore(source, now()) : Host.start(JSON.stringify(source));
}

export class PageHost implements Player {
  /** Unset before guests can come, and after the end. */
  private onReport: ((report: Report) => void) | undefined;
  private isOver = false;
  private isSeated = false;
  private advertiseAt: number | undefined;

  /** `onSave` is called with each change of the game, before either player is told of it; with nothing once it need not be kept. */
  constructor(
    private readonly host: Host,
    private readonly radio: Advertiser,
    private readonly onSave: (game: string | undefined) => void,
  ) {}

  send(command: Command): void {
    if (this.isOver) return;
    this.host.command(JSON.stringify(command), now());
    if (command.type === 'leave') return this.stop();
    // Not at once, or an answer could overtake the reports that are being handed out.
    queueMicrotask(() => this.flush());
  }

  /** Ends without a goodbye, so that the game can go on from another page. */
  stop(): void {
    [this.isOver, this.onReport] = [true, undefined];
  }

  async run(onReport: (report: Report) => void): Promise<void> {
    const problem = await this.advertise().then(() => undefined, problemOf);
    if (!this.isOver) this.onReport = onReport;
    if (problem) this.end(problem);
    while (!this.isOver) {
      this.host.tick(now());
      this.flush();
      if (now() >= (this.advertiseAt ?? Infinity)) this.advertise().catch((error: unknown) => this.onStopped(problemOf(error)));
      await sleep(TICK_MS);
    }
    if (!problem) await this.deliverGoodbye();
    await this.radio.stop().catch(() => undefined);
  }

  private advertise(): Promise<void> {
    this.advertiseAt = undefined;
    return this.radio.start(
      this.host.name(),
      (access) => this.serve(access),
      (problem) => this.onStopped(problem),
    );
  }

  private onStopped(problem: Problem): void {
    if (this.isSeated) this.advertiseAt = now() + RETRY_AFTER_MS;
    else this.end(problem);
  }

  private serve({ device, offset, mtu, packet }: Access): Packet {
    if (packet) this.host.write(device, mtu, packet, now());
    const answer = Uint8Array.from(packet ? [] : this.host.read(device, offset, now()));
    this.flush();
    return answer;
  }

  private flush(): void {
    if (!this.onReport) return;
    if (this.host.takeChanged()) {
      this.isSeated = true;
      this.onSave(this.host.save());
    }
    for (const report of JSON.parse(this.host.takeReports()) as Report[]) this.onReport?.(report);
    if (this.host.guestHasLeft()) this.end('friendLeft');
    else if (this.host.takeNotification(now())) this.radio.notify();
  }

  private end(problem: Problem): void {
    const { onReport } = this;
    this.stop();
    onReport?.(ending(problem));
  }

  private async deliverGoodbye(): Promise<void> {
    this.radio.notify();
    for (const deadline = now() + LEAVE_TIMEOUT_MS; this.host.hasUnread() && now() < deadline; ) await sleep(TICK_MS);
    // The last answer is still on its way through the system.
    await sleep(5 * TICK_MS);
  }
}
