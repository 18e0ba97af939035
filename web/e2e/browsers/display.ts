import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';

/** A PNG of part of the display that Xvfb keeps in `folder`, where it is an XWD file: a header, a palette and BGRX pixels. */
export function readDisplay(folder: string, top: number, width: number, height: number): Buffer {
  const file = readFileSync(join(folder, 'Xvfb_screen0'));
  const [headerBytes, rowBytes, colours] = [0, 48, 76].map((at) => file.readUInt32BE(at));
  const picture = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = headerBytes + colours * 12 + (top + y) * rowBytes + x * 4;
      picture.data.set([file[at + 2], file[at + 1], file[at], 255], (y * width + x) * 4);
    }
  }
  return PNG.sync.write(picture);
}
