import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appPage } from './app-page.js';
import { read } from './files.js';

const PAGE = read(new URL('../../web/index.html', import.meta.url));

test('the policy comes before any script, and the server is written as the app stores it', () => {
  const page = appPage(PAGE, 'https://Dama.example/club');
  assert.match(page.split('<script')[0], /Content-Security-Policy/);
  assert.match(page, /name="dama-server" content="https:\/\/dama.example\/club\/"/);
  assert.doesNotMatch(appPage(PAGE, ''), /dama-server/);
});

test('a server that the app could not use, or a page without a place for the policy, is refused', () => {
  for (const server of ['dama.example', 'http://dama.example', 'https://a@dama.example', 'https://dama.example/#/']) {
    assert.throws(() => appPage(PAGE, server), /must be an address/);
  }
  assert.throws(() => appPage('<html>'), /no charset/);
});
