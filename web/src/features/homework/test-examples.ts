// Tasks and a storage for homework's tests.
import { vi } from 'vitest';
import type { HomeworkTask } from './task';

/** Both captures win at the end. */
export const TWO_KINGS: HomeworkTask = { variant: 'turkish', fen: 'W:WKg1,Kh1:BKb6', goal: 'win', text: 'İki dama', lines: [['g1-g6', 'b6xh6', 'h1xh7'], ['g1-g6', 'b6xh6', 'h1xh8']] };

export const SHOT: HomeworkTask = {
  variant: 'turkish',
  fen: 'B:Wa2,a3,a4,b2,b3,d3,e2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,d7,e6,g6,g7,h5,h6,h7',
  goal: 'win',
  text: '<b>Give</b> one, take four',
  lines: [['b5-b4', 'b3xb5xd5', 'd6xd4xd2xf2xh2']],
};

export const DAMEO_SHOT: HomeworkTask = {
  variant: 'dameo',
  fen: 'W:Wa1,b5,c1,e2,e3,f2,f3,g2,h4,h7:Ba8,b8,c3,c8,d4,e5,e6,e7,f4,f5,f7,f8',
  goal: 'hold',
  text: 'ضحِّ بحجر 🙂',
  lines: [['h4-g5', 'f5xh5', 'f3xf5xd5xd3xb3']],
};

export const TASKS = [TWO_KINGS, SHOT, DAMEO_SHOT];

export type Items = Record<string, string>;

/** Makes `items` the device's `localStorage`. */
export function onDevice(items: Items = {}): Items {
  const methods = { getItem: (key: string) => items[key] ?? null, setItem: (key: string, text: string) => (items[key] = text), removeItem: (key: string) => delete items[key] };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
  return items;
}
