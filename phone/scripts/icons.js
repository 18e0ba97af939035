// Paints the app's pictures into `icons/`, with the web app's own painter.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PNG } from 'pngjs';

function cutRound(icon) {
  const radius = icon.width / 2;
  for (let at = 0; at < icon.width * icon.height; at++) {
    const inside = radius - Math.hypot((at % icon.width) + 0.5 - radius, Math.floor(at / icon.width) + 0.5 - radius);
    icon.data[at * 4 + 3] = 255 * Math.max(0, Math.min(1, inside));
  }
  return icon;
}

export function paintIcons() {
  mkdirSync('icons', { recursive: true });
  execFileSync(process.execPath, ['tools/draw-icons.js', resolve('icons'), '192', '512', '1024'], { cwd: '../web', stdio: 'inherit' });
  writeFileSync('icons/round-512.png', PNG.sync.write(cutRound(PNG.sync.read(readFileSync('icons/icon-512.png')))));
}
