import { app } from './app';

/** Whether the system has a share sheet. */
export const canShare = (): boolean => app !== undefined || 'share' in navigator;

/** Opens the share sheet. Call it straight from a tap. */
export function shareLink(title: string, url: string): void {
  if (app) return app.shareLink(title, url);
  // The promise rejects when the sheet is dismissed.
  navigator.share({ title, url }).catch(() => undefined);
}
