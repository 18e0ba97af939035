import { expect, test } from 'vitest';
import { readChallengeLink, readCode, readTournamentCode } from './code';

test.each(['AB2CD3', ' ab2-cd3 ', 'ab2 cd3', 'https://dama.example/#/room/AB2CD3?watch=1', 'https://dama.example/i/ab2cd3?lang=tr', 'Play me: https://dama.example/i/AB2CD3. Now!'])(
  'finds the code in %j',
  (typed) => expect(readCode(typed)).toBe('AB2CD3'),
);

test.each(['', 'AB2CD', 'AB2CD34', '<b>x</', 'https://dama.example/', 'https://dama.example/i/AB2'])('finds none in %j', (typed) => expect(readCode(typed)).toBeUndefined());

test.each(['https://dama.example/c/k3Zp8QwLx2Ab?lang=tr', 'https://dama.example/c/#/challenge/k3Zp8QwLx2Ab', 'Play me: https://dama.example/c/club/c/k3Zp8QwLx2Ab. Now!'])(
  'finds the challenge in %j',
  (typed) => expect([readChallengeLink(typed), readCode(typed)]).toEqual(['k3Zp8QwLx2Ab', undefined]),
);

test.each(['k3Zp8QwLx2Ab', 'https://dama.example/c/', 'https://dama.example/g/k3Zp8QwLx2Ab'])('finds no challenge in %j', (typed) => expect(readChallengeLink(typed)).toBeUndefined());

test.each(['ABCD2345', ' abcd-2345 ', 'Enter: https://dama.example/#/online/tournaments/ABCD2345. Tonight!'])('finds the tournament in %j', (typed) =>
  expect([readTournamentCode(typed), readCode(typed)]).toEqual(['ABCD2345', undefined]),
);

test.each(['AB2CD3', 'https://dama.example/i/ABCD2345', 'https://dama.example/#/online/tournaments/ABCD'])('finds no tournament in %j', (typed) =>
  expect(readTournamentCode(typed)).toBeUndefined(),
);
