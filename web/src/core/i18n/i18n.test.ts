import { afterEach, expect, test, vi } from 'vitest';
import { compileMessages } from '../../../tools/messages-plugin';
import { catalogue, defineMessages, language } from '.';
import { chooseLanguage, failedLanguage, loadNewTexts, pickLanguage } from './choice';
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
  expect(pickLanguage(['ar-KW', 'en'])).toBe('ar');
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

test('a long file is fetched only with the code that uses it, whether that comes before the language or after', async () => {
  const [early, late] = ['Erken', 'Geç'].map((word) => vi.fn(async () => ({ word })));
  vi.spyOn(LANGUAGES.tr, 'load').mockResolvedValue({ ...turkish, onDemand: { './early.json': early, './late.json': late } });
  const earlyText = defineMessages('early', { word: 'Early' });
  await chooseLanguage('tr');
  await loadNewTexts();
  expect(earlyText('word')).toBe('Erken');
  expect(late).not.toHaveBeenCalled();
  const lateText = defineMessages('late', { word: 'Late' });
  await vi.waitUntil(() => lateText('word') === 'Geç', { timeout: 30_000 });
});

test('a long file that cannot be fetched is shown in English', async () => {
  vi.spyOn(LANGUAGES.tr, 'load').mockResolvedValue({ ...turkish, onDemand: { './lost.json': () => Promise.reject(new TypeError('offline')) } });
  await chooseLanguage('tr');
  const lost = defineMessages('lost', { word: 'Lost' });
  await loadNewTexts();
  expect([lost('word'), t('hello', { name: 'Ada' })]).toEqual(['Lost', 'Merhaba Ada']);
});

test('a file that fails costs no other, and none is fetched again once it is here, but it fails a change of language', async () => {
  const arrives = vi.fn(async () => ({ word: 'Geldi' }));
  vi.spyOn(LANGUAGES.tr, 'load').mockResolvedValue({ ...turkish, onDemand: { './fails.json': () => Promise.reject(new TypeError('offline')), './arrives.json': arrives } });
  await chooseLanguage('tr');
  const texts = ['fails', 'arrives'].map((name) => defineMessages(name, { word: name }));
  await loadNewTexts();
  expect(texts.map((text) => text('word'))).toEqual(['fails', 'Geldi']);
  arrives.mockClear();
  await loadNewTexts();
  expect(arrives).not.toHaveBeenCalled();
  await chooseLanguage('en');
  await chooseLanguage('tr');
  expect([language.value, failedLanguage.value]).toEqual(['en', 'tr']);
});
