/** Whether the system has a share sheet. */
export const canShare = (): boolean => 'share' in navigator;

/** Opens the share sheet. Call it straight from a tap. */
export function shareLink(title: string, url: string): void {
  // The promise rejects when the sheet is dismissed.
  navigator.share({ title, url }).catch(() => undefined);
}
