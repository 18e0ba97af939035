import type { PieceSet, Wood } from '../../../core/preferences/schema';
import type { Species } from './wood';

export type Pattern = 'plain' | 'chequered';

export interface BoardTimbers {
  light: Species;
  dark: Species;
  /** Every square of the one-colour board. */
  plain: Species;
  frame: Species;
}

/** Squares keep to middle tones, because both sides' pieces stand on all of them. */
export const BOARD_TIMBERS: Record<Wood, BoardTimbers> = {
  walnut: {
    light: { early: [209, 170, 117], late: [173, 126, 75], rings: 11, wander: 0.8, pores: 0.25, curl: 0.8 },
    dark: { early: [162, 112, 69], late: [102, 63, 37], rings: 9, wander: 1.1, pores: 0.8, curl: 0.4 },
    plain: { early: [206, 154, 98], late: [142, 90, 48], rings: 10, wander: 1, pores: 0.55, curl: 0.5 },
    frame: { early: [104, 66, 41], late: [48, 28, 18], rings: 15, wander: 0.9, pores: 0.9, curl: 0.7 },
  },
  cherry: {
    light: { early: [212, 162, 115], late: [180, 120, 77], rings: 12, wander: 0.7, pores: 0.2, curl: 0.6 },
    dark: { early: [172, 104, 65], late: [118, 60, 37], rings: 10, wander: 0.9, pores: 0.5, curl: 0.9 },
    plain: { early: [202, 132, 80], late: [150, 80, 42], rings: 10, wander: 0.9, pores: 0.35, curl: 0.8 },
    frame: { early: [110, 52, 34], late: [54, 23, 16], rings: 17, wander: 0.6, pores: 0.8, curl: 1 },
  },
  olive: {
    light: { early: [212, 175, 120], late: [165, 118, 71], rings: 8, wander: 2.2, pores: 0.15, curl: 0.4 },
    dark: { early: [174, 126, 72], late: [92, 59, 34], rings: 8, wander: 2.6, pores: 0.25, curl: 0.4 },
    plain: { early: [216, 170, 108], late: [130, 84, 46], rings: 7, wander: 2.6, pores: 0.2, curl: 0.4 },
    frame: { early: [112, 77, 45], late: [40, 27, 18], rings: 13, wander: 1.8, pores: 0.3, curl: 0.5 },
  },
  oak: {
    light: { early: [188, 169, 141], late: [149, 127, 99], rings: 12, wander: 0.6, pores: 0.8, curl: 0.2 },
    dark: { early: [138, 119, 100], late: [88, 73, 60], rings: 11, wander: 0.7, pores: 1, curl: 0.2 },
    plain: { early: [180, 157, 125], late: [126, 103, 77], rings: 11, wander: 0.7, pores: 1, curl: 0.2 },
    frame: { early: [74, 65, 58], late: [34, 29, 26], rings: 16, wander: 0.6, pores: 1, curl: 0.3 },
  },
};

/** The thin lines let into the board. */
export const STRINGING: Record<'pale' | 'dark', Species> = {
  pale: { early: [232, 200, 142], late: [200, 160, 100], rings: 9, wander: 0.3, pores: 0.2, curl: 1 },
  dark: { early: [58, 36, 23], late: [28, 17, 12], rings: 9, wander: 0.3, pores: 0.4, curl: 0 },
};

export interface PieceDesign {
  white: Species;
  black: Species;
  /** How much of the lamp the finish reflects, 0 to 1. */
  polish: number;
  /** The face as the lathe left it: its height at a distance from the centre, both in radii. */
  profile: (radius: number) => number;
}

const bump = (radius: number, centre: number, width: number): number => Math.exp(-(((radius - centre) / width) ** 2));
const dish = (radius: number, edge: number): number => (radius < edge ? (1 - (radius / edge) ** 2) ** 1.4 : 0);

export const PIECE_DESIGNS: Record<PieceSet, PieceDesign> = {
  classic: {
    white: { early: [255, 239, 206], late: [235, 203, 156], rings: 14, wander: 0.8, pores: 0.12, curl: 0.4 },
    black: { early: [60, 43, 36], late: [19, 14, 13], rings: 13, wander: 1, pores: 0.6, curl: 0.5 },
    polish: 0.74,
    profile: (r) =>
      -0.05 * bump(r, 0.74, 0.045) + 0.012 * bump(r, 0.64, 0.05) - 0.04 * bump(r, 0.54, 0.04) - 0.075 * dish(r, 0.5) + 0.04 * bump(r, 0, 0.15),
  },
  domed: {
    white: { early: [252, 240, 214], late: [224, 198, 156], rings: 10, wander: 1.2, pores: 0.15, curl: 0.9 },
    black: { early: [88, 40, 29], late: [24, 11, 10], rings: 12, wander: 1.5, pores: 0.6, curl: 0.6 },
    polish: 0.6,
    profile: (r) => 0.2 * dish(r, 0.74) - 0.04 * bump(r, 0.76, 0.04) - 0.014 * bump(r, 0.3, 0.025),
  },
  lacquer: {
    white: { early: [248, 243, 231], late: [234, 225, 208], rings: 9, wander: 1, pores: 0, curl: 0.1 },
    black: { early: [92, 8, 13], late: [56, 4, 9], rings: 9, wander: 1, pores: 0.1, curl: 0.6 },
    polish: 0.85,
    profile: (r) => -0.15 * dish(r, 0.72) - 0.022 * bump(r, 0.8, 0.026),
  },
};
