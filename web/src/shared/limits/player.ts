// The limits that come from the player and not from the device's lock: a child's account, and their own choice of chat.
import * as v from 'valibot';
import type { Account } from '../../core/protocol/generated/wire';
import { storedSignal } from '../../core/storage/stored-signal';
import { CHAT, ONLINE_PLAY } from './lock';

const AccountSchema = v.object({ format: v.literal(1), child: v.nullable(v.object({ online: v.picklist(ONLINE_PLAY), chat: v.picklist(CHAT) })) });

/** The registered account that is logged in, as the server last described it. It is stored, so that its limits hold offline. */
export const knownAccount = storedSignal('dama.parental.account', AccountSchema);

export const rememberAccount = ({ kind, child }: Account): void => knownAccount.store(kind === 'registered' ? { format: 1, child } : undefined);

/** Anybody can switch typed messages off, so an opponent who cannot send one does not learn that this is a child. */
export const chatChoice = storedSignal('dama.chat', v.object({ format: v.literal(1), typed: v.boolean() }));
