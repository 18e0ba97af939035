import type { Reporter, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const LINES = 12;

/** Notes each failure in a file, which `cargo xtask test` prints last: of a long log, often only the end is kept. */
export default class Failures implements Reporter {
  constructor(private readonly options: { file: string }) {}

  onTestEnd(test: TestCase, { status, errors }: TestResult): void {
    if (status === 'failed' || status === 'timedOut') this.note(test.titlePath().filter(Boolean).join(' › '), errors);
  }

  onError(error: TestError): void {
    this.note('Outside any test', [error]);
  }

  private note(title: string, errors: TestError[]): void {
    const details = errors.flatMap(({ location, message, value }) => [
      ...(location ? [`${relative(process.cwd(), location.file)}:${location.line}`] : []),
      ...stripVTControlCharacters(message ?? value ?? '').split('\n').filter(Boolean).slice(0, LINES),
    ]);
    appendFileSync(this.options.file, `${[title, ...details].join('\n    ')}\n`);
  }
}
