// Android's WebView lets no page read the clipboard.
import { Clipboard } from '@capacitor/clipboard';

export const writeClipboard = (text: string): Promise<void> => Clipboard.write({ string: text });

export const readClipboard = async (): Promise<string> => (await Clipboard.read()).value;
