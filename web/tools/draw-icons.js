// Paints the install icons with the board's own wood and pieces: `npm run icons [FOLDER SIZE...]`.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { runnerImport } from 'vite';

const load = async (name) => (await runnerImport(`./src/${name}.ts`, { configFile: false })).module;
const { BOARD_TIMBERS } = await load('shared/board/art/materials');
const { seededRandom } = await load('core/random/index');
const { paintPiece } = await load('shared/board/art/paint-piece');
const { cutPlank, grain, illuminate } = await load('shared/board/art/wood');

/** A king on walnut. It keeps within the middle four fifths, which every launcher's mask leaves whole. */
function paintIcon(size) {
  const king = paintPiece({ set: 'classic', side: 'white', king: true, seed: 0 }, size);
  const plank = cutPlank(BOARD_TIMBERS.walnut.frame, seededRandom(3));
  const icon = new PNG({ width: size, height: size });
  const wood = { r: 0, g: 0, b: 0 };
  const drop = Math.round(size * 0.026) * size;
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [(at % size) / size, Math.floor(at / size) / size];
    grain(plank, x, y - 0.5, wood);
    illuminate(wood, 1.35 - Math.hypot(x - 0.35, y - 0.3) * 0.7, 0);
    const from = Math.max(0, at - drop) * 4;
    const share = king[from + 3] / 255;
    const mixed = [wood.r, wood.g, wood.b].map((value, channel) => value * (1 - share) + king[from + channel] * share);
    icon.data.set([...mixed.map((value) => Math.min(255, value)), 255], at * 4);
  }
  return icon;
}

const [folder = 'public/icons', ...sizes] = process.argv.slice(2);
for (const size of sizes.length > 0 ? sizes.map(Number) : [192, 512]) {
  writeFileSync(`${folder}/icon-${size}.png`, PNG.sync.write(paintIcon(size), { colorType: 2 }));
}
