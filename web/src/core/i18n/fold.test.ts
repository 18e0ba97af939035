import { expect, test } from 'vitest';
import { foldForSearch } from './fold';

test('every spelling of a Turkish word folds to the same text', () => {
  for (const word of ['Işık İçi', 'IŞIK İÇİ', 'ışık içi', 'ISIK ICI', 'Işık İçi'.normalize('NFD')]) {
    expect(foldForSearch(word)).toBe('isik ici');
  }
});
