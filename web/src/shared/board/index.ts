export type { Arrow } from './Arrows';
export { Board } from './Board';
export { BoardThumbnail } from './BoardThumbnail';
export { PieceIcon } from './PieceIcon';
