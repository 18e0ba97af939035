// Draws a table, for a chat.
import { direction, isolate } from '../../core/i18n';
import { canvasFont, loadCanvasFonts } from '../../core/ui/canvas-fonts';
import { cellTexts, type Table } from './tables';

const ROW = 56;
const GAP = 32;
const TOP = 140;
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

/** Rejects if the table is too large for a picture. */
export async function drawTable(title: string, table: Table): Promise<Blob> {
  await loadCanvasFonts();
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d')!;
  const lines = cellTexts(table);
  pen.font = canvasFont('text', 600, 28);
  const widths = table.columns.map((_, column) => Math.max(...lines.map((cells) => pen.measureText(cells[column]!).width)) + GAP);
  const natural = widths.reduce((sum, each) => sum + each, GAP);
  const [width, height] = [Math.ceil(Math.max(natural, 720)), TOP + lines.length * ROW + GAP / 2];
  if (width * height > MOST_PIXELS) throw new RangeError('The table is too large to draw.');
  Object.assign(canvas, { width, height });

  const band = (color: string, top: number, size: number): void => {
    pen.fillStyle = color;
    pen.fillRect(0, top, width, size);
  };
  /** `x` counts from the edge at which a line starts. */
  const write = (text: string, x: number, y: number, font: string, color: string, way = direction.value): void => {
    Object.assign(pen, { font, fillStyle: color, textBaseline: 'middle', direction: way });
    pen.fillText(text, way === 'rtl' ? width - x : x, y, width - x - GAP / 2);
  };
  band('#fffaf0', 0, height);
  band('#57341d', 0, TOP);
  const [headFont, bodyFont] = [canvasFont('text', 600, 22), canvasFont('text', 400, 28)];
  write(isolate(title), GAP, 50, canvasFont('text', 600, 40), '#fbf2e0');
  write(table.heading, GAP, 102, bodyFont, '#f3d18a');
  for (const [row, cells] of lines.entries()) {
    if (row % 2 === 1) band('#f3e8d3', TOP + row * ROW, ROW);
    let x = GAP;
    for (const [column, text] of cells.entries()) {
      write(text, x, TOP + (row + 0.5) * ROW, row === 0 ? headFont : bodyFont, row === 0 ? '#5f4a36' : '#2e2015', table.direction);
      x += (widths[column]! * (width - GAP)) / (natural - GAP);
    }
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser made no picture.');
  return png;
}
