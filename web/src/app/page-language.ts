import { effect } from '@preact/signals';
import { direction, language } from '../core/i18n';
import { failedLanguage, loadChosenLanguage } from '../core/i18n/choice';
import { LANGUAGES } from '../core/i18n/languages';
import { sleep } from '../core/time';
import { toast } from '../core/ui';
import { t } from './messages';

/** After this long the app starts in English, and changes language when the texts arrive. */
const LONGEST_WAIT_MS = 5000;

/** Without it, Arabic is shown in the system's font. */
const loadFont = async (): Promise<unknown> => language.value === 'ar' && import('./arabic').catch(() => undefined);

/** Loads the player's language, and keeps the page in step with it. Resolves when the first screen may be drawn. */
export function startLanguage(): Promise<unknown> {
  effect(() => {
    // The page's language also gives CSS the right capitals: Turkish i becomes İ.
    document.documentElement.lang = language.value;
    document.documentElement.dir = direction.value;
    void loadFont();
  });
  failedLanguage.subscribe((code) => code && toast(t('languageFailed', { language: LANGUAGES[code].name }), { kind: 'warning' }));
  return Promise.race([loadChosenLanguage().then(loadFont), sleep(LONGEST_WAIT_MS)]);
}
