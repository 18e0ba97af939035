import { openDB } from 'idb';
import type { Wood } from '../../../core/preferences/schema';
import type { Pattern } from './materials';
import { paintBoard } from './paint-board';
import { paintPiece, type PieceCut } from './paint-piece';

export type Picture = { size: number } & ({ wood: Wood; pattern: Pattern } | PieceCut);
export interface Painted {
  key: string;
  /** Bare pixels where a worker has no canvas to encode them with: in Safari before 16.4. */
  image: Blob | ImageData;
}

const STORE = 'pictures';
/** This script's address carries a hash of its code, so pictures painted by other code are not reused. */
const CACHE_PREFIX = `${location.pathname} `;

// The database is only a cache: with storage blocked or full, pictures are painted again on each visit.
const cache = openDB('dama-art', 1, { upgrade: (database) => database.createObjectStore(STORE) })
  .then(async (database) => {
    for (const key of await database.getAllKeys(STORE)) {
      if (!String(key).startsWith(CACHE_PREFIX)) await database.delete(STORE, key);
    }
    return database;
  })
  .catch(() => undefined);

async function paint(picture: Picture): Promise<Painted['image']> {
  const { size } = picture;
  const pixels = 'wood' in picture ? paintBoard(picture.wood, picture.pattern, size) : paintPiece(picture, size);
  const image = new ImageData(pixels, size);
  if (typeof OffscreenCanvas === 'undefined') return image;
  const canvas = new OffscreenCanvas(size, size);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.convertToBlob('wood' in picture ? { type: 'image/jpeg', quality: 0.93 } : { type: 'image/png' });
}

async function deliver(picture: Picture): Promise<void> {
  const key = JSON.stringify(picture);
  const database = await cache;
  const stored: unknown = await database?.get(STORE, CACHE_PREFIX + key).catch(() => undefined);
  const image = stored instanceof Blob || stored instanceof ImageData ? stored : await paint(picture);
  postMessage({ key, image } satisfies Painted);
  if (image !== stored) database?.put(STORE, image, CACHE_PREFIX + key).catch(() => undefined);
}

const waiting: Picture[] = [];
let working = false;

/** Small pictures go first, a board counting at a quarter: a whole set in rough beats one fine board with no pieces. */
const rank = (picture: Picture): number => ('wood' in picture ? picture.size / 4 : picture.size);

async function work(): Promise<void> {
  if (working) return;
  working = true;
  await cache;
  for (let next; (next = waiting.sort((a, b) => rank(a) - rank(b)).shift()); ) await deliver(next).catch(console.error);
  working = false;
}

addEventListener('message', ({ data }: MessageEvent<Picture>) => {
  waiting.push(data);
  void work();
});
