import { base64urlnopad } from '@scure/base';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { Game, legalMoves, readSetup, VARIANTS } from '../../core/rules';
import { pastedCode } from './address';
import { readCode, writeCode } from './code';
import { checksum, LONGEST_CODE } from './envelope';
import { explain } from './explain';
import { writeContents } from './format-1';
import links from './links-v1.fixture.json';
import { tidyText, type SharedGame } from './shared-game';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const NAMES = ['', 'Ann', 'Çağla Gülşen', 'عبد الرحمن', '<b>&"\'', '👩‍👩‍👧', '𝔇'.repeat(60)];
const RESULTS = [
  undefined,
  ...['', 'noPieces', 'blocked', 'resignation', 'timeout', 'abandonment'].flatMap((reason) => [{ winner: 'white', reason }, { winner: 'black', reason }] as const),
  ...['', 'agreement', 'repetition', 'noProgress', 'onePieceEach'].map((reason) => ({ winner: undefined, reason })),
];

function randomGame(seed: number): SharedGame {
  const random = seededRandom(seed);
  const below = (count: number): number => Math.floor(random() * count);
  const one = <Value>(values: readonly Value[]): Value => values[below(values.length)];
  const playOn = (from: Game, plies: number): Game => (plies === 0 || from.outcome ? from : playOn(from.play(one(legalMoves(from.variant, from.fen))), plies - 1));
  const variant = one(VARIANTS);
  const start = playOn(Game.from(variant), seed % 2 ? below(80) : 0);
  const game = playOn(Game.from(variant, start.fen), below(120));
  return { game, ply: below(game.moves.length + 1), orientation: one(['white', 'black']), result: one(RESULTS), title: one(NAMES), names: { white: one(NAMES), black: one(NAMES) } };
}

const bare = (game: Game): SharedGame => ({ game, ply: 0, orientation: 'white', result: undefined, title: '', names: { white: '', black: '' } });

function plain(read: ReturnType<typeof readCode>) {
  if ('problem' in read) return read;
  const { game, ...rest } = read;
  return { variant: game.variant, startFen: game.startFen, moves: game.moves.map(({ notation }) => notation).join(' '), ...rest };
}

/** A code with the right length and checksum, whatever it holds. */
function sealed(contents: Uint8Array, version = '1'): string {
  const text = base64urlnopad.encode(contents);
  const checked = version + (text.length + 12).toString(16).padStart(3, '0') + text;
  return checked + checksum(checked);
}

test.each(links)('a link of version 1 still opens: $about', ({ code, holds }) => {
  expect(plain(readCode(code))).toEqual(holds);
});

test('any game comes back as it went, in characters that a chat app leaves alone', () => {
  const games = Array.from({ length: 150 }, (_, seed) => randomGame(seed));
  for (const shared of games) {
    const code = writeCode(shared)!;
    expect(code).toMatch(/^1[\w-]+[\da-f]$/);
    expect(plain(readCode(code))).toEqual(plain(shared));
  }
  const moves = games.flatMap(({ game }) => game.moves);
  expect(moves.some(({ captured }) => captured.length > 3) && moves.some(({ line }) => line.length > 2)).toBe(true);
  expect(games.some(({ game }) => game.startFen.includes('K') && readSetup(game.startFen).turn === 'black')).toBe(true);
});

test('a ply takes less than three characters', () => {
  const games = Array.from({ length: 20 }, (_, seed) => randomGame(2 * seed).game);
  const total = (count: (game: Game) => number): number => games.reduce((sum, game) => sum + count(game), 0);
  expect(total((game) => writeCode(bare(game))!.length) / total((game) => game.moves.length)).toBeLessThan(3);
});

describe('a link that did not arrive as it was sent', () => {
  const shared = randomGame(3);
  const code = writeCode(shared)!;

  test.each(['.', ').', '%29', '_', '%E2%80%9D', ',thanks', `.${'x'.repeat(5000)}`])('opens with punctuation after it (%#)', (tail) => {
    expect(plain(readCode(code + tail))).toEqual(plain(shared));
  });

  test('is said to be cut off, wherever it was cut', () => {
    for (let length = 0; length < code.length; length++) expect(readCode(code.slice(0, length))).toEqual({ problem: 'cutOff' });
    expect(readCode(`${code.slice(0, 20)}%E2%80%A6`)).toEqual({ problem: 'cutOff' });
  });

  test('is never read as another game, or as a newer one', () => {
    const random = seededRandom(1);
    for (let round = 0; round < 5000; round++) {
      const characters = [...code];
      for (let edits = 1 + (round % 3); edits > 0; edits--) {
        const inserted = random() < 0.7 ? [`${ALPHABET}%. `[Math.floor(random() * 67)]] : [];
        characters.splice(Math.floor(random() * characters.length), random() < 0.7 ? 1 : 0, ...inserted);
      }
      const altered = characters.join('');
      if (!altered.startsWith(code)) expect(readCode(altered)).toEqual({ problem: expect.stringMatching(/^(damaged|cutOff)$/) });
    }
  });
});

test('nonsense under a right checksum is refused or is a legal game, and never throws', () => {
  const random = seededRandom(2);
  const seen = new Set<string>();
  for (let round = 0; round < 1500; round++) {
    const contents = writeContents(round % 50 === 0 ? randomGame(round) : bare(Game.from('dameo', 'B:WKa1,c3,e4:Bh7,Kd8', ['h7-h6'])));
    contents[Math.floor(random() * contents.length)] ^= 1 << Math.floor(random() * 8);
    const read = readCode(sealed(contents));
    seen.add('problem' in read ? read.problem : 'read');
    if (!('problem' in read)) expect(read.ply).toBeLessThanOrEqual(read.game.moves.length);
  }
  expect(seen).toEqual(new Set(['read', 'damaged', 'illegal']));
});

test('a newer, a huge and an illegal link are each told apart', () => {
  expect(readCode(sealed(Uint8Array.of(1, 2, 3), '2'))).toEqual({ problem: 'newer' });
  expect(readCode('1'.repeat(10_000_000))).toEqual({ problem: 'tooLong' });
  expect(explain({ problem: 'tooLong' }).help).toContain('3,900');
  const diagonalStep = { ...Game.from('dameo', undefined, ['c3-b4']), variant: 'turkish', startFen: Game.from('turkish').fen } as Game;
  expect(readCode(writeCode(bare(diagonalStep))!)).toEqual({ problem: 'illegal', cause: expect.stringContaining('b4') });
});

test('a game that does not fit has no link, and the longest that does opens', () => {
  const shuffle = (plies: number): SharedGame => bare(Game.from('turkish', 'W:WKa1,b2:BKh8,g7', Array.from({ length: plies }, (_, ply) => ['a1-a2', 'h8-h7', 'a2-a1', 'h7-h8'][ply % 4])));
  const code = writeCode(shuffle(1780))!;
  expect(code.length).toBeGreaterThan(LONGEST_CODE - 20);
  expect(plain(readCode(code))).toEqual(plain(shuffle(1780)));
  expect([writeCode(shuffle(1800)), writeCode(shuffle(2050))]).toEqual([undefined, undefined]);
});

test('a name is one short line that cannot turn the text around it', () => {
  expect(tidyText(' Ann\n\u202Eevil\u0000 \uD800')).toBe('Ann evil');
  expect(tidyText('é'.repeat(500))).toBe(`${'é'.repeat(59)}…`);
  expect(tidyText(`a${'\u0301'.repeat(50)}`)).toHaveLength(5);
});

test('a link is found in a pasted message, but not in PDN that cites one', () => {
  expect(pastedCode('Look (https://club.example/dama/#/g/10_a-b).')).toBe('10_a-b');
  expect(pastedCode('dama://open#/g/1abc')).toBe('1abc');
  expect(pastedCode('[Site "https://club.example/#/g/1abc"] 1. a3-a4')).toBeUndefined();
  expect(pastedCode('1. a3-a4')).toBeUndefined();
});
