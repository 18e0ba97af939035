import { serverUrl } from '../../../core/platform';

export const botCommand = (token: string): string => `dama bot --server ${serverUrl().href.replace(/\/$/, '')} --token ${token}`;
