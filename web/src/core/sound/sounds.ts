import { BAR, BLOCK, BOARD, PIECE, synthesise, type Body, type Strike } from './synth';

export const SOUND_NAMES = ['move', 'line', 'jump', 'crown', 'lowTime', 'win', 'loss', 'draw'] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

interface Sound {
  strikes: Strike[];
  peak: number;
  /** Milliseconds on, off, on, and so on. */
  vibration: number[];
}

const hit = (body: Body, at: number, pitch: number, force: number): Strike => ({ body, at, pitch, force });
/** A marimba note, in semitones from middle C. */
const note = (at: number, semitones: number, force = 1): Strike => hit(BAR, at, 261.63 * 2 ** (semitones / 12), force);

export const SOUNDS: Record<SoundName, Sound> = {
  // The second, faint strike is the piece rocking flat.
  move: { strikes: [hit(BOARD, 0, 235, 1), hit(BOARD, 0.017, 290, 0.2)], peak: 0.6, vibration: [8] },
  line: {
    strikes: [hit(PIECE, 0, 1150, 0.5), hit(PIECE, 0.04, 1020, 0.55), hit(PIECE, 0.075, 930, 0.5), hit(BOARD, 0.115, 205, 0.8)],
    peak: 0.6,
    vibration: [6, 35, 6, 35, 10],
  },
  jump: { strikes: [hit(BOARD, 0, 300, 0.75), hit(PIECE, 0.002, 1380, 1), hit(PIECE, 0.048, 1620, 0.36)], peak: 0.72, vibration: [18] },
  crown: {
    strikes: [hit(PIECE, 0, 1240, 1), hit(PIECE, 0.03, 1300, 0.4), note(0.05, 19, 0.5), note(0.15, 24, 0.6)],
    peak: 0.55,
    vibration: [14, 60, 28],
  },
  lowTime: { strikes: [hit(BLOCK, 0, 1040, 1), hit(BLOCK, 0.16, 830, 0.9), hit(BLOCK, 0.32, 1040, 1)], peak: 0.6, vibration: [50, 110, 50, 110, 50] },
  win: {
    strikes: [note(0, 12, 0.8), note(0.11, 16, 0.8), note(0.22, 19, 0.85), note(0.38, 24), note(0.385, 16, 0.45), note(0.39, 0, 0.5)],
    peak: 0.55,
    vibration: [25, 80, 25, 80, 70],
  },
  loss: { strikes: [note(0, 7, 0.9), note(0.22, 3, 0.8), note(0.48, 0), note(0.485, -5, 0.4)], peak: 0.42, vibration: [110] },
  draw: { strikes: [note(0, 14, 0.9), note(0.005, 7, 0.5), note(0.26, 14, 0.8), note(0.265, 9, 0.5)], peak: 0.45, vibration: [40, 200, 40] },
};

export function renderSound(name: SoundName): Float32Array<ArrayBuffer> {
  return synthesise(SOUNDS[name].strikes, SOUNDS[name].peak);
}
