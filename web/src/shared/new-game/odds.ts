// Odds are only a start position, so whatever keeps a game's FEN keeps its odds.
import { putPiece, startFen, type Color, type Square, type Variant } from '../../core/rules';

export const ODDS_MEN = [1, 2, 3, 4, 6] as const;

export interface Odds {
  giver: Color;
  men: (typeof ODDS_MEN)[number];
}

const DAMEO_ORDER = ['c3', 'f3', 'd3', 'e3', 'b2', 'g2'] as const;

/**
 * White's men in the order in which they come off: from the front, so that no hole opens behind, and from each wing in
 * turn. Saved games are recognised by it, so it must not change.
 */
const ORDER: Record<Variant, readonly Square[]> = { turkish: ['a3', 'h3', 'b3', 'g3', 'c3', 'f3'], dameo: DAMEO_ORDER, 'dameo-diagonal': DAMEO_ORDER };

const mirrored = (square: Square): Square => `${square[0]}${9 - Number(square[1])}` as Square;

/** The start position, less the men that are given. */
export function oddsFen(variant: Variant, odds: Odds | undefined): string {
  const squares = odds ? ORDER[variant].slice(0, odds.men) : [];
  return squares.reduce((fen, square) => putPiece(fen, odds?.giver === 'black' ? mirrored(square) : square).fen, startFen(variant));
}

/** The odds that a game from this position is played at, if any. */
export function oddsIn(variant: Variant, fen: string): Odds | undefined {
  const all = (['white', 'black'] as const).flatMap((giver) => ODDS_MEN.map((men) => ({ giver, men })));
  return all.find((odds) => oddsFen(variant, odds) === fen);
}
