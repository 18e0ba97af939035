// Drives the guest of crates/nearby: carries out its steps on a radio.
import { RadioError, type Link, type Packet, type RemoteHost } from '../../../core/platform';
import type { Command, Problem, Report, Step } from '../../../core/protocol/generated/nearby';
import { sleep } from '../../../core/time';
import { Guest } from '../../../generated/wasm/nearby';
import { LEAVE_TIMEOUT_MS, now } from './module';
import { ending, problemOf, type Player } from './player';

const NOTHING: Packet = new Uint8Array();

export class PageGuest implements Player {
  private readonly guest: Guest;
  private link: Link | undefined;
  private listening = new AbortController();
  private hasLeft = false;
  private isStopped = false;
  /** A notification or a command has come since the last read began. */
  private isWoken = false;
  private endWait: (() => void) | undefined;
  private failStep: (() => void) | undefined;

  constructor(
    command: Extract<Command, { type: 'join' }>,
    private readonly host: RemoteHost,
  ) {
    this.guest = new Guest(JSON.stringify(command), now());
  }

  send(command: Command): void {
    if (this.hasLeft) return;
    if (command.type === 'play') this.guest.play(JSON.stringify(command));
    if (command.type === 'leave') {
      this.hasLeft = true;
      if (this.guest.leave()) setTimeout(() => this.stop(), LEAVE_TIMEOUT_MS);
      else this.stop();
    }
    this.wake();
  }

  async run(onReport: (report: Report) => void): Promise<void> {
    let result: Packet | Problem = NOTHING;
    while (!this.isStopped) {
      const next: string = typeof result === 'string' ? this.guest.next(NOTHING, JSON.stringify(result), now()) : this.guest.next(result, undefined, now());
      const step = JSON.parse(next) as Step;
      const reports = JSON.parse(this.guest.takeReports()) as Report[];
      if (step.type === 'stop' && step.problem) reports.push(ending(step.problem));
      if (step.type === 'read') this.isWoken = false;
      for (const report of reports) if (!this.hasLeft) onReport(report);
      if (step.type === 'stop' || this.isStopped) break;
      result = await this.carryOut(step).then((packet) => packet ?? NOTHING, problemOf);
    }
    this.hasLeft = true;
    await this.disconnect();
    this.guest.free();
  }

  private async carryOut(step: Exclude<Step, { type: 'stop' }>): Promise<Packet | void> {
    if (step.type === 'connect') {
      this.listening.abort();
      this.listening = new AbortController();
      const connecting = this.host.connect(() => this.wake(), this.listening.signal);
      this.link = await this.within(step.limitMs, connecting);
    } else if (step.type === 'disconnect') {
      await this.disconnect();
      await sleep(step.pauseMs);
    } else if (step.type === 'wait') {
      if (!this.isWoken) await Promise.race([sleep(step.ms), new Promise<void>((resolve) => (this.endWait = resolve))]);
    } else if (!this.link) throw new RadioError('unreachable');
    else return this.within<Packet | void>(step.limitMs, step.type === 'read' ? this.link.read() : this.link.write(Uint8Array.from(step.packet)));
  }

  private within<T>(limitMs: number, work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.failStep = () => reject(new RadioError('unreachable'));
      const timer = setTimeout(this.failStep, limitMs);
      void work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private disconnect(): Promise<void> {
    this.link = undefined;
    this.listening.abort();
    // A link that is already gone cannot always be dropped, and need not be.
    return this.host.disconnect().catch(() => undefined);
  }

  private stop(): void {
    this.isStopped = true;
    this.failStep?.();
  }

  private wake(): void {
    this.isWoken = true;
    this.endWait?.();
  }
}
