import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importFaults } from './layers';
import { readSources } from './sources';

test('imports point down, no feature imports another, and no folders form a cycle', () => {
  const sources = readSources(/\.(tsx?|css)$/);
  expect(sources).toHaveProperty(['app/main.tsx']);
  expect(importFaults(sources)).toEqual([]);
});

test.each(['app', 'features', 'shared', 'core'])('docs/architecture.md names the folders of %s/', (layer) => {
  const rows = readFileSync(new URL('../../docs/architecture.md', import.meta.url), 'utf8').split('\n');
  const named = rows.find((row) => row.startsWith(`| \`${layer}/\``))?.split('|')[3]?.match(/[\w-]+/g);
  const paths = Object.keys(readSources(new RegExp(`^${layer}/.+/.+\\.tsx?$`)));
  expect(new Set(named)).toEqual(new Set(paths.map((path) => path.split('/')[1])));
});

test.each([
  `import { b } from '../b/file';`,
  `import type { B } from "../b/file";`,
  `export * from '../b/file';`,
  `import '../b/file';`,
  `const b = await import('../b/file');`,
  `new Worker(new URL('../b/file', import.meta.url));`,
  `@import url(../b/file);`,
])('%s counts as an import', (line) => {
  expect(importFaults({ 'features/a/file.ts': `\n${line}` })).toEqual([`features/a/file.ts:2 imports '../b/file': no feature may import another`]);
});

test('an import that points up is named, and so is a file outside the layers', () => {
  expect(importFaults({ 'core/a/x.ts': `import '../../shared/b/y';`, 'utils/z.ts': '' })).toEqual([
    'utils/z.ts is in no layer',
    `core/a/x.ts:1 imports '../../shared/b/y': core/ may not import shared/`,
  ]);
});

test.each([
  ['three folders', { 'core/a/x.ts': `import '../b/x';`, 'core/b/x.ts': `import '../c/x';`, 'core/c/y.ts': `import '../a/y';` }],
  ['a folder and its subfolder', { 'core/a/index.ts': `import './b/x';`, 'core/a/b/y.ts': `import '..';` }],
  ['subfolders of two folders', { 'core/a/one/x.ts': `import '../../b/one/x';`, 'core/b/two/x.ts': `import '../../a/two/x';` }],
])('a cycle through %s is named with each of its imports', (_, sources) => {
  const faults = importFaults(sources);
  expect(faults).toHaveLength(1);
  for (const file of Object.keys(sources)) expect(faults[0]).toContain(`${file}:1`);
});
