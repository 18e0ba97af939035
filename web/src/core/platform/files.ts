import { app } from './app';

/** Hands the user a file. */
export function downloadFile(name: string, content: Blob): void {
  if (app) return app.saveFile(name, content);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
