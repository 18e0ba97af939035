export const FRAME = 0.046;
