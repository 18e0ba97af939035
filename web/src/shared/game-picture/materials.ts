// The player's own board and pieces, the felt and the typeface, ready to be drawn.
import { settings } from '../../core/preferences/store';
import type { Color } from '../../core/rules';
import { loadCanvasFonts } from '../../core/ui/canvas-fonts';
import feltUrl from '../../core/ui/textures/felt.webp';
import { patternOf } from '../board/appearance';
import type { SharedGame } from '../game-link/shared-game';
import { ask } from './ask';
import { newCanvas } from './canvas';
import type { Painted, PaintJob } from './paint.worker';

type Wooden = Painted<HTMLCanvasElement>;

export type Materials = Wooden & { felt: HTMLImageElement | undefined };

function toCanvas(image: ImageData): HTMLCanvasElement {
  const pen = newCanvas(image.width, image.height);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

async function paint(job: PaintJob): Promise<Wooden> {
  const worker = new Worker(new URL('./paint.worker.ts', import.meta.url), { type: 'module' });
  const painted = await ask<Painted<ImageData>>(worker, job).finally(() => worker.terminate());
  const side = (color: Color): Wooden[Color] => ({ man: toCanvas(painted[color].man), king: toCanvas(painted[color].king) });
  return { board: toCanvas(painted.board), white: side('white'), black: side('black') };
}

let last: { key: string; painting: Promise<Wooden> } | undefined;

function paintOnce(job: PaintJob): Promise<Wooden> {
  const key = JSON.stringify(job);
  if (last?.key !== key) {
    last = { key, painting: paint(job) };
    last.painting.catch(() => (last = undefined));
  }
  return last.painting;
}

/** The picture does without the felt's grain or the typeface if they cannot be fetched. */
export async function loadMaterials({ game }: SharedGame): Promise<Materials> {
  const { wood, pieces } = settings.peek();
  const grain = Object.assign(new Image(), { src: feltUrl });
  const [wooden, felt] = await Promise.all([
    paintOnce({ wood, pattern: patternOf(game.variant), set: pieces }),
    grain.decode().then(
      () => grain,
      () => undefined,
    ),
    loadCanvasFonts(),
  ]);
  return { ...wooden, felt };
}
