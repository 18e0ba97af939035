import { expect, onTestFinished, test } from 'vitest';
import { chooseLanguage } from '../../core/i18n/choice';
import { seededRandom } from '../../core/random';
import { defaultTieBreaks, lastRoundViolations, pairNextRound, readCsv, writeTrf, type Tournament } from '../../core/tournament';
import { readTrfFile } from './files';
import { addPlayers, correctPlayer, removePlayer, setWithdrawn, sitOut } from './players';
import { hasRoundsLeft, isOver, roundCount } from './progress';
import { guessRoles, readGrid } from './roster/grid';
import { readLines } from './roster/lines';
import { swap } from './rounds';
import { crosstable, pairingsTable, tableAsText, tournamentAsCsv } from './tables';
import { viewOf } from './view';

function field(system: Tournament['system'], names: number | string[]): Tournament {
  const list = typeof names === 'number' ? Array.from({ length: names }, (_, index) => `P${index + 1}`) : names;
  const blank: Tournament = { name: 'Cup', system, scoring: 'oneHalfZero', tieBreaks: defaultTieBreaks(system), topSeedBlack: false, players: [], rounds: [] };
  return addPlayers(blank, list.map((name) => ({ name })))!;
}

function playRound(tournament: Tournament, outcome: 'whiteWins' | 'draw' = 'whiteWins'): Tournament {
  const pairing = pairNextRound(tournament);
  if (pairing.kind !== 'paired') throw new Error(pairing.kind);
  return { ...tournament, rounds: [...tournament.rounds, { ...pairing.round, boards: pairing.round.boards.map((board) => ({ ...board, outcome: board.outcome ?? outcome })) }] };
}

const names = ({ players }: Tournament): string[] => players.map(({ name }) => name);

test('ratings seed the players, and a new rating does so only before the first round', () => {
  const seeded = addPlayers(field('swiss', 2), [{ name: 'Weak', rating: 1200 }, { name: 'Strong', rating: 2000 }])!;
  expect(names(seeded)).toEqual(['Strong', 'Weak', 'P1', 'P2']);
  expect(names(correctPlayer(seeded, 2, { name: 'Two', rating: 1500 })!)).toEqual(['Strong', 'Two', 'Weak', 'P1']);
  expect(names(correctPlayer(playRound(seeded), 2, { name: 'Two', rating: 1500 })!)).toEqual(['Strong', 'Weak', 'P1', 'Two']);
});

test.each([
  { system: 'roundRobin', size: 5, played: 3, late: 1 },
  { system: 'roundRobin', size: 6, played: 1, late: 1 },
  { system: 'roundRobin', size: 4, played: 1, late: 2 },
  { system: 'doubleRoundRobin', size: 3, played: 4, late: 1 },
] as const)('latecomers to a round robin meet everybody, and no result is lost: %o', ({ system, size, played, late }) => {
  let before = field(system, size);
  while (before.rounds.length < played) before = playRound(before);
  let tournament = addPlayers(before, Array.from({ length: late }, (_, index) => ({ name: `Late ${index}` })))!;
  before.rounds.forEach(({ boards }, index) => expect(tournament.rounds[index]!.boards.slice(0, boards.length)).toEqual(boards));
  while (hasRoundsLeft(tournament)) tournament = playRound(tournament);
  expect(pairNextRound(tournament).kind).toBe('finished');
  const games = tournament.rounds.flatMap(({ boards }) => boards.map(({ white, black }) => String(system === 'roundRobin' ? [white, black].sort() : [white, black])));
  const expected = ((size + late) * (size + late - 1)) / (system === 'roundRobin' ? 2 : 1);
  expect([games.length, new Set(games).size]).toEqual([expected, expected]);
  expect(isOver(tournament)).toBe(size === 6);
});

test('a full round robin takes no latecomer after its second round', () => {
  const tournament = playRound(playRound(field('roundRobin', 6)));
  expect(roundCount(tournament)).toBe(5);
  expect(addPlayers(tournament, [{ name: 'Late' }])).toBeUndefined();
});

test('a swap of colours keeps the winner, and a swap of opponents clears the results', () => {
  const tournament = playRound(field('swiss', 5));
  expect(tournament.rounds[0]).toEqual({ boards: [{ white: 1, black: 3, outcome: 'whiteWins' }, { white: 4, black: 2, outcome: 'whiteWins' }], byes: [5] });
  expect(swap(tournament, 1, 3).rounds[0]!.boards[0]).toEqual({ white: 3, black: 1, outcome: 'blackWins' });
  expect(swap(tournament, 3, 5).rounds[0]).toEqual({ boards: [{ white: 1, black: 5 }, tournament.rounds[0]!.boards[1]], byes: [3] });
  const seated = swap(sitOut(addPlayers(tournament, [{ name: 'Late' }])!, 6, 1, 'half')!, 6, 5);
  expect(seated.rounds[0]).toMatchObject({ boards: [{}, {}, { white: 6, black: 5 }], byes: [] });
  expect(seated.players[5]!.requestedByes).toEqual([]);
});

test('a swap that repeats a meeting is found', () => {
  const tournament = playRound(playRound(field('swiss', 4)));
  expect(lastRoundViolations(tournament)).toEqual([]);
  expect(lastRoundViolations(swap(tournament, 3, 4)).filter(({ kind }) => kind === 'rematch')).toHaveLength(2);
});

test('whatever the organiser does, the tournament stays whole, and its TRF opens with the same scores', async () => {
  const random = seededRandom(7);
  const below = (limit: number): number => Math.floor(random() * limit);
  for (let run = 0; run < 30; run++) {
    let tournament = playRound(field((['swiss', 'roundRobin', 'doubleRoundRobin'] as const)[run % 3]!, 4 + below(6)));
    for (let step = 0; step < 25; step++) {
      const [a, b] = [0, 1].map(() => tournament.players[below(tournament.players.length)]!.id) as [number, number];
      const steps = [
        () => (pairNextRound(tournament).kind === 'paired' ? playRound(tournament) : undefined),
        () => (a === b ? undefined : swap(tournament, a, b)),
        () => addPlayers(tournament, [{ name: `Late ${step}`, rating: 1000 + below(900) }]),
        () => sitOut(tournament, a, 1 + below(tournament.rounds.length + 1), 'half'),
        () => setWithdrawn(tournament, a, random() < 0.3),
        () => removePlayer(tournament, a),
        () => (tournament.rounds.length > 1 ? { ...tournament, rounds: tournament.rounds.slice(0, -1) } : undefined),
      ];
      tournament = steps[below(steps.length)]!() ?? tournament;
    }
    const read = await readTrfFile(new Blob([writeTrf(tournament)]));
    expect('problem' in read ? read.problem : crosstable(viewOf(read.tournament))).toMatchObject({ rows: viewOf(tournament).players.map(({ name, points }, row) => expect.arrayContaining([row + 1, name, points])) });
  }
});

test('a file that is no TRF is refused with the cause', async () => {
  const problem = async (content: BlobPart): Promise<unknown> => Object.values(await readTrfFile(new Blob([content])))[0];
  expect(await problem('Ali\nVeli')).toMatch(/not a TRF file/);
  expect(await problem(new Uint8Array(64))).toMatch(/not a TRF file/);
  expect(await problem(new Uint8Array(5 << 20))).toMatch(/larger than 4 MB/);
  expect(await problem('012 Cup\n001    x')).toMatch(/Line 2: columns 5 to 8/);
});

test('names stay text in a CSV, which follows the region and can be read as a list again', () => {
  const list = ['=SUM(A1)', 'Çağrı "Usta" Işık', '@Ali', '+Veli;=B2', '1e5'];
  const view = viewOf(playRound(field('swiss', list), 'draw'));
  const turkish = tournamentAsCsv(view, 'Rating', 'tr-TR');
  expect(turkish).toMatch(/^\uFEFFNo\.;Place;Player;Rating;Points;BH-1;BH;SB;W;R1\r\n/);
  const cells = readCsv(turkish, ';').slice(1);
  expect(cells.map((row) => row[2]).sort()).toEqual(["'+Veli;'=B2", "'1e5", "'=SUM(A1)", "'@Ali", 'Çağrı "Usta" Işık']);
  expect(cells[1]![4]).toBe('0,5');
  const english = tournamentAsCsv(view, 'Rating', 'en-GB');
  expect(readCsv(english, ',')[2]![4]).toBe('0.5');
  const grid = readGrid(english);
  expect(readLines(grid, guessRoles(grid), []).map(({ name }) => name)).toEqual(expect.arrayContaining(list.slice(0, 3)));
});

test('pairings as text', () => {
  const view = viewOf(playRound(sitOut(field('swiss', 4), 2, 1, 'half')!));
  expect(tableAsText('Cup', pairingsTable(view, 0))).toBe('Cup\nRound 1\n\nNo.  White  Black\n1  P1  1–0  P3\nP4  1  Bye\nP2  ½  Sits out');
});

test('Arabic names keep the columns of a text, a CSV and a TRF file', async () => {
  const tournament = playRound(field('swiss', ['علي حسن', '٣ نجوم', 'Ann', '\u200f=سارة']));
  const view = viewOf(tournament);
  expect(tableAsText('Cup', pairingsTable(view, 0))).toContain('\n\u200e1  \u2068علي حسن\u2069  1–0  Ann\n');
  expect(readCsv(tournamentAsCsv(view, 'Rating', 'ar-KW'), ',').slice(1).map((row) => row[2]).sort()).toEqual(["'=سارة", "'٣ نجوم", 'Ann', 'علي حسن']);
  const plain = playRound(field('swiss', ['علي حسن', 'عبد الرحمن بن محمّد آل عبد الله']));
  expect(await readTrfFile(new Blob([writeTrf(plain)]))).toMatchObject({ tournament: { players: plain.players, rounds: plain.rounds } });
});

test('in Arabic, shared pairings keep White on the left, and a crosstable starts at the right', async () => {
  const view = viewOf(playRound(field('swiss', ['علي', 'سارة'])));
  await chooseLanguage('ar');
  onTestFinished(() => chooseLanguage('en'));
  expect(tableAsText('كأس', pairingsTable(view, 0)).split('\n').at(-1)).toBe('\u200e1  \u2068علي\u2069  1–0  \u2068سارة\u2069');
  expect(tableAsText('كأس', crosstable(view)).split('\n').at(-2)).toBe('\u200f\u20681\u2069  علي  \u20681\u2069  \u20682w 1\u2069');
});

test('nobody scores after going home, by a bye that was booked or one that a swap hands over', () => {
  const pointsOf = (tournament: Tournament, name: string): unknown => viewOf(tournament).players.find((player) => player.name === name)?.points;
  const booked = sitOut(playRound(field('swiss', 4)), 1, 2, 'half')!;
  expect([booked, setWithdrawn(booked, 1, true)!].map((tournament) => pointsOf(playRound(tournament), 'P1'))).toEqual([1.5, 1]);

  const paired = playRound(field('swiss', 3));
  const [withdrawnFirst, swappedFirst] = [swap(setWithdrawn(paired, 1, true)!, 1, 3), swap(paired, 1, 3)];
  expect([withdrawnFirst, swappedFirst, sitOut(swappedFirst, 1, 1, 'zero')!].map((tournament) => pointsOf(tournament, 'P1'))).toEqual([0, 1, 0]);
});
