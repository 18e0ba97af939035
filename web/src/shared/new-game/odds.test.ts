import { expect, test } from 'vitest';
import { readPdn } from '../../core/pdn';
import { Game, legalMoves, opposite, readPosition, startFen, VARIANTS } from '../../core/rules';
import { fromPdn, toPdn } from '../game-pdn/convert';
import { resultRecord } from '../saved-games/result-record';
import { newSavedGame } from '../saved-games/saved-game';
import { ODDS_MEN, oddsFen, oddsIn } from './odds';

const ALL = ['white', 'black'].flatMap((giver) => ODDS_MEN.map((men) => ({ giver, men })));

test.each(VARIANTS)('in %s only the giver loses men, the same ones with either colour', (variant) => {
  const squares = (fen, color) => readPosition(variant, fen).pieces.filter((piece) => piece.color === color).map(({ square }) => square);
  const missing = (odds, color) => squares(startFen(variant), color).filter((square) => !squares(oddsFen(variant, odds), color).includes(square));
  for (const odds of ALL) {
    expect([missing(odds, odds.giver).length, missing(odds, opposite(odds.giver)).length]).toEqual([odds.men, 0]);
    const mirrored = missing({ ...odds, giver: opposite(odds.giver) }, opposite(odds.giver)).map(([file, row]) => `${file}${9 - row}`);
    expect(mirrored.sort()).toEqual(missing(odds, odds.giver).sort());
  }
  expect(oddsIn(variant, startFen(variant))).toBeUndefined();
});

test.each(VARIANTS)('in %s odds survive PDN, and their result is counted apart', (variant) => {
  for (const odds of ALL) {
    const fen = oddsFen(variant, odds);
    const moves = legalMoves(variant, fen).slice(0, 1);
    const saved = newSavedGame({ variant, startFen: fen, moves, black: { strength: 1230 }, result: { winner: 'white', reason: 'resignation' } });
    const [read] = readPdn(toPdn(saved));
    expect(oddsIn(variant, fromPdn(read, 'id', 0).startFen)).toEqual(odds);
    expect(resultRecord(saved, Game.from(variant, fen, moves), 'white')).toMatchObject({ assisted: true, strength: 1230 });
  }
});
