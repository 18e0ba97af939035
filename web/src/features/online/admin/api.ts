import type * as wire from '../../../core/protocol/generated/wire';
import { call, part } from '../api';

/** The server lists at most so many reports at once. */
export const REPORTS_AT_ONCE = 50;

export const adminApi = {
  claim: (token: string) => call('POST', 'site/owner', { token } satisfies wire.OwnerClaim),
  saveSettings: (body: wire.SiteSettings) => call<wire.SiteSettings>('PUT', 'admin/settings', body),
  health: () => call<wire.SiteHealth>('GET', 'admin/health'),
  reports: () => call<wire.ReportView[]>('GET', 'admin/reports'),
  closeReport: (id: string) => call('DELETE', `admin/reports/${part(id)}`),
  /** An empty name gives the newest members. */
  members: (name: string) => call<wire.Member[]>('GET', `admin/members?name=${part(name)}`),
  /** The staff, the muted and the banned. */
  markedMembers: () => call<wire.Member[]>('GET', 'admin/members'),
  mark: (id: string, mark: 'mute' | 'ban' | 'moderator', on: boolean) => call<wire.Member>(on ? 'PUT' : 'DELETE', `admin/members/${part(id)}/${mark}`),
  newRecoveryCode: (id: string) => call<wire.NewRecoveryCode>('POST', `admin/members/${part(id)}/recovery-code`),
  invitations: () => call<wire.SiteInvitation[]>('GET', 'admin/invitations'),
  invite: (body: wire.NewInvitation) => call<wire.SiteInvitation>('POST', 'admin/invitations', body),
  revoke: (code: string) => call('DELETE', `admin/invitations/${part(code)}`),
  log: (before?: number) => call<wire.AuditEntry[]>('GET', before === undefined ? 'admin/log' : `admin/log?before=${before}`),
};
