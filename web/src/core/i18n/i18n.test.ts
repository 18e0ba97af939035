import { afterEach, expect, test, vi } from 'vitest';
import { compileMessages } from '../../../tools/messages-plugin';
import { catalogue, defineMessages, language } from '.';
import { chooseLanguage, failedLanguage, pickLanguage } from './choice';
import { LANGUAGES } from './languages';

const t = defineMessages('greetings', compileMessages({ hello: 'Hello, {name}', count: '{count, number}' }));
const turkish = { default: { './greetings.json': compileMessages({ hello: 'Merhaba {name}' }) } };

afterEach(async () => {
  vi.restoreAllMocks();
  await chooseLanguage('en');
});

test('the first language of the browser that the app speaks is chosen', () => {
  expect(pickLanguage(['de-DE', 'TR-tr', 'en'])).toBe('tr');
  expect(pickLanguage(['en-GB', 'tr'])).toBe('en');
  expect(pickLanguage(['fr'])).toBe('en');
});

test('messages follow the language, and values stay text', async () => {
  vi.spyOn(LANGUAGES.tr, 'load').mockResolvedValue(turkish);
  await chooseLanguage('tr');
  expect(t('hello', { name: '<b>{x}' })).toBe('Merhaba <b>{x}');
  await chooseLanguage('en');
  expect(t('hello', { name: 'Ada' })).toBe('Hello, Ada');
});

test('a message that a language lacks is shown in English', () => {
  catalogue.value = { language: 'tr', files: turkish.default };
  expect(t('count', { count: 1234 })).toBe('1,234');
});

test('the language changes only with its texts, and the latest choice wins', async () => {
  vi.spyOn(LANGUAGES.tr, 'load').mockResolvedValue(turkish);
  const overtaken = chooseLanguage('tr');
  expect([language.value, t('hello', { name: 'Ada' })]).toEqual(['en', 'Hello, Ada']);
  await Promise.all([chooseLanguage('en'), overtaken]);
  expect(language.value).toBe('en');
});

test('a language that cannot be fetched leaves the present one, and can be chosen again', async () => {
  vi.spyOn(LANGUAGES.tr, 'load').mockRejectedValueOnce(new TypeError('offline')).mockResolvedValue(turkish);
  await chooseLanguage('tr');
  expect([language.value, failedLanguage.value]).toEqual(['en', 'tr']);
  await chooseLanguage('tr');
  expect([language.value, failedLanguage.value]).toEqual(['tr', undefined]);
});
