import { expect, onTestFinished, test } from 'vitest';
import { chooseLanguage } from '../../core/i18n/choice';
import { readTrfFile } from './files';

const player = (id: number, round = '', score = ''): string => `${`001 ${String(id).padStart(4)}      P${id}`.padEnd(80)}${score.padStart(4).padEnd(11)}${round}`;
const PAIR = `${player(1, '   2 w 1')}\n${player(2, '   1 b 0')}`;

const FILES: [file: string, cause: string][] = [
  ['001', 'Line 1: columns 5 to 8'],
  ['001    x', 'Line 1: columns 5 to 8'],
  [player(1, '   2 x 1'), 'result of round 1 is wrong'],
  [`${player(1, '0000 - U')}\n${player(2)}`, 'round 1 has a bye but no games'],
  [PAIR.replace('b 0', 'b 1'), 'round 1 does not agree with the opponent’s, on line 2'],
  [player(1, '   9 w 1'), 'opponent of round 1 is not another player'],
  ['001\t1\tAli', 'has a tab'],
  [`${player(1)}\n${player(2, '', '0.0').replace('001', '00l')}`, 'does not start with 001'],
  [`${player(7)}\n${player(7)}`, 'number 7 is already on line 1'],
  [`062 5\n${PAIR}`, 'given as 5, but the file lists 2'],
  [`XXZ 9\n${PAIR}`, 'no player has the starting number 9'],
  [player(1, '', '3.5'), 'the score is 3.5, but the results add up to 0'],
  [`XXR 1\n${player(1, '   2 w 1     2 b 1')}\n${player(2, '   1 b 0     1 w 0')}`, 'to be 1, but round 2'],
  [player(1, '0000 - Z  '.repeat(100)), 'more players or rounds'],
  [`240 H\n${PAIR}`, 'later format'],
  [`XXA 1\n${PAIR}`, 'does not have this setting'],
  [`XXQ 1\n${PAIR}`, 'does not have this setting'],
  [`XXS W=3\n${PAIR}`, 'neither 1-½-0 nor 2-1-0'],
  [`XXR 5\nXXR 6\n${PAIR}`, 'Line 2: it contradicts'],
  [`XXR many\n${PAIR}`, 'not understood'],
];

const problemOf = async (file: string): Promise<unknown> => Object.values(await readTrfFile(new Blob([file])))[0];

test('each fault of a TRF file is named, in the app’s language', async () => {
  for (const [file, cause] of FILES) expect(await problemOf(file)).toContain(cause);
  await chooseLanguage('ar');
  onTestFinished(() => chooseLanguage('en'));
  for (const [file] of FILES) expect(await problemOf(file)).not.toMatch(/[a-z]{4}/);
});
