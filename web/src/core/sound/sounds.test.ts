import { expect, test } from 'vitest';
import { renderSound, SOUND_NAMES } from './sounds';
import { SAMPLE_RATE } from './synth';

const rendered = new Map(SOUND_NAMES.map((name) => [name, renderSound(name)]));
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

/** The sound's level in 25 ms slices at pitches a semitone apart, from 200 Hz (a phone plays little below) to 4 kHz. */
function spectrogram(samples) {
  const slice = Math.round(SAMPLE_RATE * 0.025);
  const levels = [];
  for (let start = 0; start < SAMPLE_RATE * 0.7; start += slice) {
    const part = samples.subarray(start, start + slice);
    for (let pitch = 200; pitch < 4000; pitch *= 2 ** (1 / 12)) {
      const turn = (2 * Math.PI * pitch) / SAMPLE_RATE;
      let [real, imaginary] = [0, 0];
      part.forEach((sample, index) => {
        real += sample * Math.cos(turn * index);
        imaginary += sample * Math.sin(turn * index);
      });
      levels.push((Math.hypot(real, imaginary) * 2) / slice);
    }
  }
  return levels;
}

const spectrograms = new Map(SOUND_NAMES.map((name) => [name, spectrogram(rendered.get(name))]));

test.each(SOUND_NAMES)('%s is audible, does not clip, and starts and ends in silence', (name) => {
  const samples = rendered.get(name);
  expect(peak(spectrograms.get(name))).toBeGreaterThan(0.04);
  expect(peak(samples)).toBeLessThan(0.8);
  expect(samples[0]).toBe(0);
  expect(peak(samples.subarray(-100))).toBeLessThan(0.002);
  expect(samples.length / SAMPLE_RATE).toBeLessThan(2);
});

test('no two sounds are alike', () => {
  for (const [index, first] of SOUND_NAMES.entries()) {
    for (const second of SOUND_NAMES.slice(index + 1)) {
      const [a, b] = [spectrograms.get(first), spectrograms.get(second)];
      expect(dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)), `${first} and ${second}`).toBeLessThan(0.75);
    }
  }
});
