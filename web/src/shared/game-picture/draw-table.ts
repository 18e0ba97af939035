// What stays the same through a game: the felt, the empty board, the names and the mark.
import { direction } from '../../core/i18n';
import { opposite, variantName, type Color } from '../../core/rules';
import { rowsOf } from '../board/geometry';
import type { SharedGame } from '../game-link/shared-game';
import { seatName, titleOf } from '../game-link/labels';
import { write, type Pen } from './canvas';
import { BOARD, HEIGHT, RAIL, SQUARE, WIDTH } from './layout';
import type { Materials } from './materials';

export const CREAM = '#fbf2e0';
export const MUTED = '#ddd2b8';
export const BRASS = '#f3d18a';

const END = BOARD.x + BOARD.size;
export const FOOTER_Y = 1238;
/** What the caption leaves for the mark. */
export const MARK_WIDTH = 210;

/** Where a point, or the left edge of a box, goes in the language's direction. The board itself is never mirrored. */
export const mirrored = (x: number, width = 0): number => (direction.value === 'rtl' ? WIDTH - x - width : x);

export const seatY = (color: Color, orientation: Color): number => (color === orientation ? BOARD.y + BOARD.size + 50 : BOARD.y - 46);

function drawFelt(pen: Pen, grain: Materials['felt']): void {
  pen.fillStyle = '#295943';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const pattern = grain && pen.createPattern(grain, 'repeat');
  if (pattern) {
    pen.save();
    Object.assign(pen, { fillStyle: pattern, globalCompositeOperation: 'overlay' });
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    pen.restore();
  }
  const lamp = pen.createRadialGradient(WIDTH / 2, HEIGHT * 0.42, WIDTH * 0.4, WIDTH / 2, HEIGHT * 0.45, HEIGHT * 0.72);
  lamp.addColorStop(0, 'rgba(10, 28, 20, 0)');
  lamp.addColorStop(1, 'rgba(10, 28, 20, 0.62)');
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

function drawBoard(pen: Pen, board: HTMLCanvasElement, orientation: Color): void {
  pen.save();
  // Shadows are measured in the canvas's own pixels.
  const scale = pen.canvas.width / WIDTH;
  Object.assign(pen, { shadowColor: 'rgba(0, 0, 0, 0.6)', shadowBlur: 30 * scale, shadowOffsetY: 10 * scale });
  pen.drawImage(board, BOARD.x, BOARD.y);
  pen.restore();
  const rows = rowsOf(orientation);
  const label = { size: 22, color: '#ecd3a0', align: 'center', plain: true } as const;
  for (const [index, row] of rows.entries()) {
    const along = RAIL + (index + 0.5) * SQUARE;
    write(pen, row[0]!.charAt(1), { ...label, x: BOARD.x + RAIL * 0.48, y: BOARD.y + along });
    write(pen, rows[0]![index]!.charAt(0), { ...label, x: BOARD.x + along, y: BOARD.y + BOARD.size - RAIL * 0.48 });
  }
}

export function drawTable(pen: Pen, materials: Materials, shared: SharedGame): void {
  const { game, orientation, title } = shared;
  drawFelt(pen, materials.felt);
  drawBoard(pen, materials.board, orientation);

  // A named game still says which game it is.
  const taken = title ? write(pen, variantName(game.variant), { x: mirrored(END), y: 62, size: 28, color: MUTED, width: 300, align: 'end', plain: true }) + 28 : 0;
  write(pen, titleOf(shared), { x: mirrored(BOARD.x), y: 60, size: 48, color: BRASS, width: BOARD.size - taken });
  for (const color of [orientation, opposite(orientation)]) {
    const y = seatY(color, orientation);
    pen.drawImage(materials[color].man, mirrored(BOARD.x - 14, 76), y - 38, 76, 76);
    write(pen, seatName(shared, color), { x: mirrored(BOARD.x + 66), y, size: 40, color: CREAM, width: BOARD.size - 150 });
  }

  pen.fillStyle = 'rgba(220, 178, 97, 0.5)';
  pen.fillRect(BOARD.x, FOOTER_Y - 2, BOARD.size, 2);
  const middle = (FOOTER_Y + HEIGHT) / 2 - 2;
  const word = write(pen, 'Dama', { x: mirrored(END), y: middle + 2, size: 36, color: BRASS, align: 'end' });
  pen.drawImage(materials.white.king, mirrored(END - word - 68, 68), middle - 32, 68, 68);
}
