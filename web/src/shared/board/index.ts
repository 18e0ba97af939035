export type { Arrow, Tone } from './Arrows';
export { Board, type BoardProps } from './Board';
export { BoardThumbnail } from './BoardThumbnail';
export { PieceIcon } from './PieceIcon';
export { describeMove } from './speech';
