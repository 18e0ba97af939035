import { expect, test } from 'vitest';
import { chooseLanguage, defineMessages, pickLanguage } from '.';

test('the first language of the browser that the app speaks is chosen', () => {
  expect(pickLanguage(['de-DE', 'TR-tr', 'en'])).toBe('tr');
  expect(pickLanguage(['en-GB', 'tr'])).toBe('en');
  expect(pickLanguage(['fr'])).toBe('en');
});

test('messages follow the language, and values stay text', () => {
  const t = defineMessages({ en: { hello: 'Hello, {name}' }, tr: { hello: 'Merhaba {name}' } });
  chooseLanguage('tr');
  expect(t('hello', { name: '<b>{x}' })).toBe('Merhaba <b>{x}');
  chooseLanguage('en');
  expect(t('hello', { name: 'Ada' })).toBe('Hello, Ada');
});
