import english from '../../locales/en/refusals.json';
import { defineMessages, locale } from '../i18n';
import { toast } from '../ui/toast';
import type { ApiError, ErrorCode } from './generated/wire';

type Code = ErrorCode | 'offline' | 'unsupportedVersion' | 'tooManyConnections' | 'notEnoughTime';

/** A request that the host refused, or that did not reach it. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    detail: string = code,
    readonly retryAfterMs: number | null = null,
  ) {
    super(detail);
  }

  static from({ code, message, retryAfterMs }: ApiError): Refusal {
    return new Refusal(code, message, retryAfterMs);
  }
}

const t = defineMessages('refusals', english);

export const isRefusal = (error: unknown, code: Code): boolean => error instanceof Refusal && error.code === code;
export const isOffline = (error: unknown): boolean => isRefusal(error, 'offline');

/** In the user's language, unless the code is from a later host. */
export function describeRefusal(error: unknown): string {
  if (!(error instanceof Refusal)) return String(error);
  const text = Object.hasOwn(english, error.code) ? t(error.code) : error.message;
  if (!error.retryAfterMs) return text;
  const seconds = Math.ceil(error.retryAfterMs / 1000);
  const times = new Intl.RelativeTimeFormat(locale.value);
  return `${text} ${t('tryIn', { when: seconds < 120 ? times.format(seconds, 'second') : times.format(Math.ceil(seconds / 60), 'minute') })}`;
}

export function showRefusal(error: unknown): void {
  toast(describeRefusal(error), { kind: 'warning' });
}
