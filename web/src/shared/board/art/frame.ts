/** The frame's share of the board's width, on each side. */
export const FRAME = 0.046;
