import { app } from './app';

/** Pages served over plain HTTP have no clipboard API, but may copy a selection. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.className = 'visually-hidden';
  field.readOnly = true;
  field.value = text;
  // Everything outside an open dialog is inert, and cannot be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Resolves to whether the text was copied. Call it from a click or a key press. */
export async function writeClipboard(text: string): Promise<boolean> {
  try {
    await (app ? app.writeClipboard(text) : navigator.clipboard.writeText(text));
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Rejects if the browser or the user does not allow it. */
export const readClipboard = async (): Promise<string> => (app ? app.readClipboard() : navigator.clipboard.readText());
