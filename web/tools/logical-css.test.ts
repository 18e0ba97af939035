import { expect, test } from 'vitest';
import { readSources } from './sources';

const SIDED = /^((margin|padding|border|scroll-padding|scroll-margin)-(left|right)|left|right|border-(top|bottom)-(left|right)-radius)\b/;

function isPhysical(property: string, value: string): boolean {
  if (SIDED.test(property)) return true;
  if (['text-align', 'float', 'clear'].includes(property)) return /left|right/.test(value);
  let flat = value;
  while (/\([^()]*\)/.test(flat)) flat = flat.replace(/\([^()]*\)/g, (inner) => inner.slice(1, -1).replaceAll(/\s/g, ''));
  const [first, second = first, third = first, fourth = second] = flat.split(/\s+/);
  if (property === 'border-radius') return first !== second || third !== fourth;
  return ['margin', 'padding', 'inset', 'border-width'].includes(property) && second !== fourth;
}

const physicalIn = (css: string): string[] =>
  [...css.matchAll(/^\s*([a-z-]+): ([^;{]+);/gm)].filter(([, property, value]) => isPhysical(property, value)).map(([line]) => line.trim());

test('a declaration that names a side is found, and a symmetrical one is not', () => {
  const physical = ['margin-left: 0;', 'right: 1px;', 'text-align: left;', 'padding: 0 max(1px, 2px) 0 3px;', 'border-radius: 4px 0 0 4px;'];
  const logical = ['margin-inline-start: 0;', 'padding: 0 calc(1px + 2px) 3px;', 'border-radius: 4px 4px 0 0;', 'text-align: start;'];
  expect(physicalIn([...physical, ...logical].join('\n'))).toEqual(physical);
});

test('styles follow the direction of writing, but for the board’s, which never mirrors', () => {
  const styles = Object.entries(readSources(/^(?!shared\/board\/).*\.css$/));
  expect(styles.length).toBeGreaterThan(10);
  expect(styles.flatMap(([file, css]) => physicalIn(css).map((line) => `${file}: ${line}`))).toEqual([]);
});

test('a line that is cut with an ellipsis leaves room for the dots under Arabic letters', () => {
  const rules = Object.values(readSources(/\.css$/)).flatMap((css) => css.match(/[^{}]*\{[^{}]*text-overflow: ellipsis[^{}]*\}/g) ?? []);
  expect(rules.length).toBeGreaterThan(10);
  // The exceptions are controls, which are taller than their text.
  expect(rules.filter((rule) => !/var\(--descent\)|\.best-lines button|\.explorer-side/.test(rule))).toEqual([]);
});
