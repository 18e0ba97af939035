import { writeClipboard } from '../platform';
import { t } from './messages';
import { toast } from './toast';

/** Copies the text and tells the user how it went. Call it from a click or a key press. */
export async function copyText(text: string): Promise<void> {
  if (await writeClipboard(text)) toast(t('copied'));
  else toast(t('copyFailed', { text }), { kind: 'warning' });
}
