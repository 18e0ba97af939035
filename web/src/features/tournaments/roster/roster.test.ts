import { expect, test } from 'vitest';
import { guessRoles, readGrid } from './grid';
import { readLines, withDistinctNames, type Line } from './lines';

function read(text: string, taken: string[] = []): Line[] {
  const grid = readGrid(text);
  return readLines(grid, guessRoles(grid), taken);
}

const players = (text: string): string[] => read(text).flatMap(({ name, rating, leftOut, doubt }) => (leftOut ? [] : [name, rating, doubt && `(${doubt}?)`].filter(Boolean).join(' / ')));

test.each(Object.entries({
  typed: 'Çağrı Işık 2105\nBram de Vries\n\n  Ayşe  Doğan, 1650 \n',
  numbered: 'Salı akşamı\n1. Çağrı Işık (2105)\n2) Bram de Vries\n3-Ayşe Doğan - 1650',
  'from a chat': 'Gelenler:\n• \u2060Çağrı Işık 2105\n• Bram\u00a0de Vries\n• Ayşe Doğan UKD: 1650'.normalize('NFD'),
  'under a title': 'Kış Kupası 2026\nÇağrı Işık 2105\nBram de Vries\nAyşe Doğan 1650',
  'pasted cells': '1\tÇağrı Işık\tModa\t2105\n2\tBram de Vries\tDamclub\t\n3\tAyşe Doğan\tModa\t1650',
  'a row without its number': '\tÇağrı Işık\t2105\n2\tBram de Vries\t\n3\tAyşe Doğan\t1650',
  'first and last names': 'Çağrı\tIşık\t2105\nBram\tde Vries\t-\nAyşe\tDoğan\t1650',
  'Turkish Excel': '\ufeffKış Kupası;;;;\r\n;;;;\r\nSIRA;ADI;SOYADI;DOĞUM YILI;UKD\r\n1;Çağrı;Işık;1990;2.105\r\n2;Bram;de Vries;1991;0\r\n3;Ayşe;Doğan;2012;1.650,00\r\nToplam;3;;;',
  'quoted CSV': 'sep=,\n"Club name","Rating","Player name"\n"Moda, İstanbul","2,105","Çağrı Işık"\nDamclub,n/a,Bram de Vries\nModa,1650.0,Ayşe Doğan',
  'unknown headings': 'Jugador;Fuerza\nÇağrı Işık;2105\nBram de Vries;\nAyşe Doğan;1650',
  'a table in Markdown': '| Name | Elo |\n|---|---|\n| Çağrı Işık | 2105 |\n| Bram de Vries | |\n| Ayşe Doğan | 1650 |',
}))('a list is understood: %s', (_, text) => {
  expect(players(text)).toEqual(['Çağrı Işık / 2105', 'Bram de Vries', 'Ayşe Doğan / 1650']);
});

test('a comma may be part of a name, or part a line of names', () => {
  expect(players('Işık, Çağrı\n"de Vries, Bram"\nDoğan, Ayşe, 1650')).toEqual(['Işık, Çağrı', 'de Vries, Bram', 'Doğan, Ayşe / 1650']);
  expect(players('Işık, Çağrı')).toEqual(['Işık, Çağrı']);
  expect(players('de Vries, Jan Willem')).toEqual(['de Vries, Jan Willem / (twoNames?)']);
  expect(players('García López,Juan Carlos 1850')).toEqual(['García López,Juan Carlos / 1850 / (twoNames?)']);
  expect(players('de Vries, Jan Willem\nvan Dijk, Anne Marie')).toEqual(['de Vries, Jan Willem', 'van Dijk, Anne Marie']);
  expect(players('de Vries, Jan Willem; Ayşe Demir')).toEqual(['de Vries, Jan Willem', 'Ayşe Demir']);
  expect(players('Ali, Veli, Ayşe')).toEqual(['Ali', 'Veli', 'Ayşe']);
});

test('a small number is part of a name, and years of birth are no ratings', () => {
  expect(players('Player 1\nPlayer 2')).toEqual(['Player 1', 'Player 2']);
  expect(players('Name;Born\nAli;2012\nVeli;2009')).toEqual(['Ali', 'Veli']);
});

test('what is doubtful is marked', () => {
  expect(players('Name,Rating\nAli,18500\nIşık, Çağrı,2105\nVeli,1700')).toEqual(['Ali / (rating?)', 'Işık / (rating?)', 'Veli / 1700']);
  expect(players('Name;Rating\n"Ali;1800\nVeli;1700')).toEqual(['Ali;1800 Veli / 1700 / (name?)']);
  expect(players('Ay?e\n1800 Veli')).toEqual(['Ay?e / (name?)', '1800 Veli / (name?)']);
});

test('every row that is left out is listed, with the reason', () => {
  const lines = read(`İsim\nIŞIK\nVeli\nveli\n42\n${'x'.repeat(61)}`, ['Işık']);
  expect(lines.map(({ leftOut }) => leftOut)).toEqual(['heading', 'duplicate', undefined, 'duplicate', 'noName', 'tooLong']);
  expect(read(' \n')).toEqual([]);
});

test('namesakes are numbered', () => {
  expect(withDistinctNames([{ name: 'Ali' }, { name: 'Ali' }, { name: 'Veli' }], ['Ali'])).toEqual([{ name: 'Ali (2)' }, { name: 'Ali (3)' }, { name: 'Veli' }]);
});

test('one row of a spreadsheet is one player', () => {
  expect(['Ayşe Demir\tModa Spor', 'Ayşe\tDemir\tModa'].map(players)).toEqual([['Ayşe Demir'], ['Ayşe Demir']]);
});

test.each(Object.entries({
  'from a chat': 'بطولة الربيع\n\u200f١- علي حسن، ٢١٠٥\n\u061c٢- سارة أحمد\n٣- عمر الدوري ١٦٥٠',
  'from a spreadsheet': 'م;اسم اللاعب;سنة الميلاد;التصنيف\n1;علي حسن;1990;٢٬١٠٥\n2;سارة أحمد;1991;غير مصنفة\n3;عمر الدوري;2012;1650\nالمجموع;3;;',
}))('an Arabic list is understood: %s', (_, text) => {
  expect(players(text)).toEqual(['علي حسن / 2105', 'سارة أحمد', 'عمر الدوري / 1650']);
});
