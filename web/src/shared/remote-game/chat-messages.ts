import { defineMessages } from '../../core/i18n';
import type { Preset } from '../../core/protocol/generated/wire';

export const presetText = defineMessages<Preset>({
  en: {
    hello: 'Hello!',
    goodLuck: 'Good luck!',
    haveFun: 'Have fun!',
    niceMove: 'Nice move!',
    oops: 'Oops!',
    wellPlayed: 'Well played!',
    goodGame: 'Good game!',
    thanks: 'Thank you!',
    mustGo: 'I have to go.',
    bye: 'Bye!',
  },
  tr: {
    hello: 'Merhaba!',
    goodLuck: 'Bol şans!',
    haveFun: 'İyi oyunlar!',
    niceMove: 'Güzel hamle!',
    oops: 'Eyvah!',
    wellPlayed: 'İyi oynadın!',
    goodGame: 'Güzel oyundu!',
    thanks: 'Teşekkürler!',
    mustGo: 'Gitmem gerek.',
    bye: 'Hoşça kal!',
  },
});

export const t = defineMessages({
  en: {
    chat: 'Chat',
    unread: 'Chat, {count} unread',
    messages: 'Messages',
    phrases: 'Preset phrases',
    message: 'Message',
    send: 'Send',
    empty: 'No messages yet.',
    presetsOnly: 'Only preset phrases are used in this game.',
    muted: 'Your opponent is muted.',
    said: '{name}: {text}',
  },
  tr: {
    chat: 'Sohbet',
    unread: 'Sohbet, {count} okunmamış',
    messages: 'Mesajlar',
    phrases: 'Hazır sözler',
    message: 'Mesaj',
    send: 'Gönder',
    empty: 'Henüz mesaj yok.',
    presetsOnly: 'Bu oyunda yalnızca hazır sözler kullanılır.',
    muted: 'Rakibiniz sessize alındı.',
    said: '{name}: {text}',
  },
});
