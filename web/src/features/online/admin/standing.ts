import type { Member, Role } from '../../../core/protocol/generated/wire';
import { t } from './messages';

const RANKS: (Role | null)[] = [null, 'member', 'moderator', 'owner'];

/** Nobody acts against their equal, and so not in their own cause. The server holds to the same. */
export const mayActOn = (role: Role | null, member: Member): boolean => member.player.kind !== 'deleted' && RANKS.indexOf(role) > RANKS.indexOf(member.role);

/** Empty for an ordinary member. */
export const standingText = ({ role, muted, banned }: Member): string => [role !== 'member' && t(`role.${role}`), muted && t('isMuted'), banned && t('isBanned')].filter(Boolean).join(' · ');
