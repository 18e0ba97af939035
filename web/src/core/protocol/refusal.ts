import { defineMessages, language } from '../i18n';
import { toast } from '../ui/toast';
import type { ApiError, ErrorCode } from './generated/wire';

type Code = ErrorCode | 'offline' | 'unsupportedVersion' | 'tooManyConnections';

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

const en = {
  offline: 'No connection. Try again when it is back.',
  unsupportedVersion: 'This copy of Dama is too old for the server. Reload the page.',
  tooManyConnections: 'Too many connections are open. Close another tab of Dama.',
  tryIn: 'Try again {when}.',
  badRequest: 'The request was not understood.',
  tooLarge: 'That is too long to send.',
  foreignOrigin: 'The server does not accept requests from this address.',
  notFound: 'That was not found.',
  rateLimited: 'Too many tries.',
  serverFull: 'The server is full just now.',
  storageUnavailable: 'The server cannot save anything just now, so that was not done. The clocks are stopped.',
  notLoggedIn: 'You have been logged out.',
  registrationRequired: 'This needs an account.',
  alreadyRegistered: 'You already have an account.',
  invalidName: 'A name has 3 to 20 letters, digits, _ or -.',
  nameTaken: 'That name, or one that looks like it, is taken.',
  invalidPassword: 'A password has 8 to 128 characters.',
  wrongCredentials: 'That name, password or code is wrong.',
  invalidPin: 'A PIN has 4 to 128 characters.',
  wrongPin: 'That is not the parent’s PIN.',
  banned: 'This account has been banned.',
  restricted: 'Parental controls do not allow this.',
  invalidClock: 'That clock is not allowed.',
  invalidPosition: 'That position cannot be played.',
  ratedCustomPosition: 'A game from a set-up position cannot be rated.',
  roomNotFound: 'No room has that code. It may have been closed.',
  roomFull: 'That game has begun, and takes no spectators.',
  tooManyRooms: 'You have too many rooms open. Close one first.',
  tooManyGames: 'Too many games are under way. One must end first.',
  challengeGone: 'That challenge is gone.',
  ownChallenge: 'That is your own challenge.',
  opponentUnavailable: 'That player is not available.',
  gameNotFound: 'There is no such game, or it is private.',
  notFollowing: 'The game is still loading. Try again.',
  notAPlayer: 'You are only watching this game.',
  notYourTurn: 'It is not your turn.',
  illegalMove: 'That move is not legal.',
  stale: 'The position changed first, so that was not done.',
  gameOver: 'The game is over.',
  notNow: 'That is not possible just now.',
  ratedTakeback: 'Rated games have no takebacks.',
  noOffer: 'That offer is no longer open.',
  offerTooSoon: 'You cannot ask again yet.',
  presetsOnly: 'Only preset phrases can be sent here.',
  invalidMessage: 'A message has 1 to 140 characters.',
  chatFull: 'This game’s chat is full.',
} satisfies Record<Code | 'tryIn', string>;

const t = defineMessages({
  en,
  tr: {
    offline: 'Bağlantı yok. Geri geldiğinde yeniden deneyin.',
    unsupportedVersion: 'Dama’nın bu sürümü sunucu için çok eski. Sayfayı yenileyin.',
    tooManyConnections: 'Çok fazla bağlantı açık. Dama’nın başka bir sekmesini kapatın.',
    tryIn: '{when} yeniden deneyin.',
    badRequest: 'İstek anlaşılamadı.',
    tooLarge: 'Bu, gönderilemeyecek kadar uzun.',
    foreignOrigin: 'Sunucu bu adresten gelen istekleri kabul etmiyor.',
    notFound: 'Aradığınız bulunamadı.',
    rateLimited: 'Çok fazla deneme yapıldı.',
    serverFull: 'Sunucu şu an dolu.',
    storageUnavailable: 'Sunucu şu an kayıt yapamıyor, işlem yapılmadı. Saatler durduruldu.',
    notLoggedIn: 'Oturumunuz kapandı.',
    registrationRequired: 'Bunun için bir hesap gerekir.',
    alreadyRegistered: 'Zaten bir hesabınız var.',
    invalidName: 'Ad 3 ile 20 arası harf, rakam, _ veya - içermeli.',
    nameTaken: 'Bu ad ya da bir benzeri alınmış.',
    invalidPassword: 'Parola 8 ile 128 karakter arasında olmalı.',
    wrongCredentials: 'Ad, parola ya da kod yanlış.',
    invalidPin: 'PIN 4 ile 128 karakter arasında olmalı.',
    wrongPin: 'Ebeveyn PIN’i bu değil.',
    banned: 'Bu hesap yasaklanmış.',
    restricted: 'Ebeveyn denetimi buna izin vermiyor.',
    invalidClock: 'Bu süreye izin verilmiyor.',
    invalidPosition: 'Bu konum oynanamaz.',
    ratedCustomPosition: 'Kurulmuş bir konumdan başlayan oyun puanlı olamaz.',
    roomNotFound: 'Bu kodla bir oda yok. Kapatılmış olabilir.',
    roomFull: 'Bu oyun başlamış ve izleyici almıyor.',
    tooManyRooms: 'Çok fazla açık odanız var. Önce birini kapatın.',
    tooManyGames: 'Çok fazla oyun sürüyor. Önce biri bitmeli.',
    challengeGone: 'Bu davet artık yok.',
    ownChallenge: 'Bu sizin kendi davetiniz.',
    opponentUnavailable: 'Bu oyuncu şu an uygun değil.',
    gameNotFound: 'Böyle bir oyun yok ya da oyun özel.',
    notFollowing: 'Oyun hâlâ yükleniyor. Yeniden deneyin.',
    notAPlayer: 'Bu oyunu yalnızca izliyorsunuz.',
    notYourTurn: 'Sıra sizde değil.',
    illegalMove: 'Bu hamle kurallara uymuyor.',
    stale: 'Konum daha önce değiştiği için işlem yapılmadı.',
    gameOver: 'Oyun bitti.',
    notNow: 'Şu an bu yapılamaz.',
    ratedTakeback: 'Puanlı oyunlarda hamle geri alınmaz.',
    noOffer: 'Bu öneri artık geçerli değil.',
    offerTooSoon: 'Henüz yeniden isteyemezsiniz.',
    presetsOnly: 'Burada yalnızca hazır sözler gönderilebilir.',
    invalidMessage: 'Mesaj 1 ile 140 karakter arasında olmalı.',
    chatFull: 'Bu oyunun sohbeti doldu.',
  },
});

export const isOffline = (error: unknown): boolean => error instanceof Refusal && error.code === 'offline';

/** In the user's language, unless the code is from a later host. */
export function describeRefusal(error: unknown): string {
  if (!(error instanceof Refusal)) return String(error);
  const text = error.code in en ? t(error.code) : error.message;
  if (!error.retryAfterMs) return text;
  const seconds = Math.ceil(error.retryAfterMs / 1000);
  const times = new Intl.RelativeTimeFormat(language.value);
  return `${text} ${t('tryIn', { when: seconds < 120 ? times.format(seconds, 'second') : times.format(Math.ceil(seconds / 60), 'minute') })}`;
}

export function showRefusal(error: unknown): void {
  toast(describeRefusal(error), { kind: 'warning' });
}
