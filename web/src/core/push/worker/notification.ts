// What the notification of a push says.
import { IntlMessageFormat } from 'intl-messageformat';
import { isolateIn, markDirection } from '../../i18n/bidi';
import { directionOf, localeOf, type Direction } from '../../i18n/locale';
import type { Notice, Player, PushHours, PushMessage } from '../../protocol/generated/wire';
import { NOTICES_PATH, pathOf, wordingOf } from '../../protocol/notices';
import type { NotificationData } from '../notification-data';

type Message = ConstructorParameters<typeof IntlMessageFormat>[0];

const DAY_MINUTES = 24 * 60;

// Every language's, since a push may come when no page is open to give them.
const FILES = import.meta.glob<Record<string, Message>>('../../../locales/*/{online-notices,online-push,remote-game}.json', { eager: true, import: 'default' });

/** Undefined if there is no such language or key. */
function translate(language: string, file: string, key: string, values?: Record<string, string | number>): string | undefined {
  const message = Object.entries(FILES).find(([path]) => path.endsWith(`/${language}/${file}.json`))?.[1][key];
  return typeof message === 'object' ? String(new IntlMessageFormat(message, localeOf(language)).format(values)) : message;
}

/** Undefined for a kind that only a later server has. */
function textOf(notice: Notice, language: string): string | undefined {
  const nameOf = ({ name, kind }: Player): string => name ?? translate(language, 'remote-game', kind === 'deleted' ? 'deletedPlayer' : 'guest') ?? '';
  const direction = directionOf(language);
  const text = translate(language, 'online-notices', ...wordingOf(notice, (player) => isolateIn(direction, nameOf(player))));
  // Not every system heeds a notification's `dir`.
  return text && markDirection(direction, text);
}

/** There is one for any push at all: a browser ends the subscription of a site that shows none. */
export function notificationOf(read: () => PushMessage | undefined, wanted: string): { body: string; tag: string; lang: string; dir: Direction; data: NotificationData } {
  const lang = translate(wanted, 'online-push', 'unknownKind') ? wanted : 'en';
  const dir = directionOf(lang);
  const unknown = { body: translate(lang, 'online-push', 'unknownKind') ?? '', tag: 'unknown', lang, dir, data: { path: NOTICES_PATH } };
  try {
    const message = read();
    const body = message && textOf(message.notice, lang);
    return body ? { body, tag: message.tag, lang, dir, data: { path: pathOf(message.notice), seq: message.notice.seq, at: message.notice.at } } : unknown;
  } catch {
    return unknown;
  }
}

export function isWithin(hours: PushHours | null | undefined, time: number): boolean {
  if (!hours || hours.from === hours.to) return true;
  const sinceStart = (minute: number): number => (minute - hours.from + DAY_MINUTES) % DAY_MINUTES;
  return sinceStart(time / 60_000) < sinceStart(hours.to);
}
