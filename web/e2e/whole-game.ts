/** Of Turkish draughts. White takes the last piece with the last move. */
export const WHOLE_GAME = `b3-b4 b6-b5 b4xb6xb8 a6-b6 b8xb4 a7-b7 b4xb8 c6-b6 b8xb4 c7-b7 b4xb8 e6-e5 b8-g8 g6-g5 g8xg6xe6xe4 e7-e6
  e4xe7xg7xg4 h6-g6 g4xg7xc7 d6-c6 c7xc4 h7-g7 c4-c5 g7-g6 c5-a5 g6-g5 a5xh5`.split(/\s+/);
