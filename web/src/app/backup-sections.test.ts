import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onDevice } from '../features/homework/test-examples';
import { createBackup, restoreBackup } from '../features/library/backup';
import { backupSections } from './backup-sections';

const FILE = readFileSync(new URL('../../e2e/fixtures/backup-v2-sections.jsonl', import.meta.url), 'utf8');

const sectionsIn = (text: string): { section: string }[] => text.trim().split('\n').map((line) => JSON.parse(line)).filter(({ section }) => section);

test('every section of a version 2 backup is restored whole', async () => {
  onDevice();
  expect(await restoreBackup(new Blob([FILE]), backupSections, () => undefined)).toMatchObject({ sections: true, damaged: 0, cutShort: false });
  expect(sectionsIn(await (await createBackup(backupSections)).text())).toEqual(sectionsIn(FILE));
});

test('every section is in a fixture', () => {
  expect(sectionsIn(FILE).map(({ section }) => section)).toEqual(backupSections.map(({ name }) => name));
});
