import type { VNode } from 'preact';
import { language } from '../../core/i18n';
import { chooseLanguage } from '../../core/i18n/choice';
import { LANGUAGE_CODES, LANGUAGES } from '../../core/i18n/languages';

/** Offers each other language by its own name, for a visitor who cannot read this one. */
export function LanguageButtons(): VNode {
  return (
    <span class="languages">
      {LANGUAGE_CODES.filter((code) => code !== language.value).map((code) => (
        <button key={code} type="button" class="button button-quiet" lang={code} onClick={() => void chooseLanguage(code)}>
          {LANGUAGES[code].name}
        </button>
      ))}
    </span>
  );
}
