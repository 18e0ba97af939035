import { direction, isolate } from '../../core/i18n';
import { canvasFont } from '../../core/ui/canvas-fonts';

export type Pen = CanvasRenderingContext2D;

/** In memory and not on the graphics card, since its pixels are read back. */
export function newCanvas(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no canvas to spare.');
  return pen;
}

export interface Lettering {
  x: number;
  /** The middle of the line. */
  y: number;
  size: number;
  color: string;
  width?: number;
  align?: 'start' | 'center' | 'end';
  plain?: boolean;
}

const SMALLEST_SHARE = 0.7;

/** Writes one line, smaller and then shortened if it is wider than `width`. Returns the width that it took. */
export function write(pen: Pen, text: string, { x, y, size, color, width = Infinity, align = 'start', plain }: Lettering): number {
  const setSize = (pixels: number): void => void (pen.font = plain ? canvasFont('text', 500, pixels) : canvasFont('display', 600, pixels));
  // Isolated, so that a name or a move runs its own way, with the ellipsis at its end.
  const measure = (line: string): number => pen.measureText(isolate(line)).width;
  setSize(size);
  setSize(Math.floor(size * Math.max(SMALLEST_SHARE, Math.min(1, (0.98 * width) / measure(text)))));
  let line = text;
  for (const kept = [...text]; measure(line) > width && kept.pop(); ) line = `${kept.join('').trimEnd()}…`;
  Object.assign(pen, { fillStyle: color, textAlign: align, textBaseline: 'middle', direction: direction.value });
  pen.fillText(isolate(line), x, y);
  return measure(line);
}
