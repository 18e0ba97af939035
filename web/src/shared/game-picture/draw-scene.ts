// What changes from move to move: the marks, the pieces and the caption.
import type { Color, Square } from '../../core/rules';
import { pointOf, type Point } from '../board/geometry';
import { write, type Pen } from './canvas';
import { BRASS, CREAM, FOOTER_Y, MARK_WIDTH, mirrored, MUTED, seatY } from './draw-table';
import { BOARD, HEIGHT, RAIL, SQUARE } from './layout';
import type { Materials } from './materials';
import type { Scene } from './scenes';

/** The board's own colours for the last move. */
const MARK = '#174a8c';
const MARK_TINT = 'rgba(22, 92, 168, 0.6)';
const MARK_EDGE = '#fff8e8';
/** The crown of `core/ui/Icon`, on its 24 by 24 grid. */
const CROWN = 'M5.5 18L4 8l4.5 3.5L12 5.5l3.5 6L20 8l-1.5 10z';

/** Strokes the pen's path in blue with a pale edge, which shows on every wood. */
function strokeMark(pen: Pen, width: number): void {
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', strokeStyle: MARK_EDGE, lineWidth: width + 5 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: MARK, lineWidth: width });
  pen.stroke();
}

/** An arrow that stops at the edge of the piece that has moved. */
function drawRoute(pen: Pen, points: readonly Point[]): void {
  const [before, end] = points.slice(-2);
  if (!before || !end) return;
  const heading = Math.atan2(end.y - before.y, end.x - before.x);
  const back = ({ x, y }: Point, length: number, turn = 0): Point => ({ x: x - length * Math.cos(heading + turn), y: y - length * Math.sin(heading + turn) });
  const tip = back(end, SQUARE * 0.54);
  pen.beginPath();
  for (const { x, y } of [...points.slice(0, -1), tip, back(tip, 26, 0.7), tip, back(tip, 26, -0.7)]) pen.lineTo(x, y);
  strokeMark(pen, 10);
}

function drawVictim(pen: Pen, { x, y }: Point, label: string): void {
  pen.beginPath();
  pen.arc(x, y, SQUARE * 0.17, 0, 2 * Math.PI);
  strokeMark(pen, 1);
  pen.fillStyle = MARK;
  pen.fill();
  write(pen, label, { x, y: y + 1, size: 26, color: MARK_EDGE, align: 'center', width: SQUARE * 0.3, plain: true });
}

function drawWords(pen: Pen, { caption, detail, winner }: Scene, orientation: Color): void {
  const line = { x: mirrored(BOARD.x), width: BOARD.size - MARK_WIDTH };
  write(pen, caption, { ...line, y: detail ? FOOTER_Y + 36 : (FOOTER_Y + HEIGHT) / 2, size: 40, color: CREAM });
  if (detail) write(pen, detail, { ...line, y: FOOTER_Y + 78, size: 28, color: MUTED, plain: true });
  if (!winner) return;
  pen.save();
  pen.translate(mirrored(BOARD.x + BOARD.size - 60, 72), seatY(winner, orientation) - 36);
  pen.scale(3, 3);
  pen.fillStyle = BRASS;
  pen.fill(new Path2D(CROWN));
  pen.restore();
}

export function drawScene(pen: Pen, materials: Materials, scene: Scene, orientation: Color): void {
  const centre = (square: Square): Point => {
    const { x, y } = pointOf(square, orientation);
    return { x: BOARD.x + RAIL + (x + 0.5) * SQUARE, y: BOARD.y + RAIL + (y + 0.5) * SQUARE };
  };
  pen.fillStyle = MARK_TINT;
  for (const { x, y } of scene.moved.map(centre)) pen.fillRect(x - SQUARE / 2, y - SQUARE / 2, SQUARE, SQUARE);
  drawRoute(pen, scene.route.map(centre));
  for (const [index, square] of scene.captured.entries()) drawVictim(pen, centre(square), scene.captured.length > 1 ? String(index + 1) : '×');
  for (const { square, color, king } of scene.pieces) {
    const sprite = materials[color][king ? 'king' : 'man'];
    const { x, y } = centre(square);
    // In Turkish draughts a capture may end where one of its victims stood.
    pen.globalAlpha = scene.captured.includes(square) && !scene.moved.includes(square) ? 0.4 : 1;
    pen.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
  }
  pen.globalAlpha = 1;
  drawWords(pen, scene, orientation);
}
