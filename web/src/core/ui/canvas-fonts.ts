// The page's typefaces, which differ by language, for drawing on a canvas.

export type Typeface = 'text' | 'display';

/** A value for a canvas's `font`. */
export function canvasFont(typeface: Typeface, weight: number, size: number): string {
  const families = getComputedStyle(document.documentElement).getPropertyValue(typeface === 'text' ? '--font' : '--font-display');
  return `${weight} ${size}px ${families}`;
}

/** A canvas does not wait for a font. One that cannot be fetched gives way to the system's. */
export async function loadCanvasFonts(): Promise<void> {
  // One letter from each file. Only an Arabic page names the Arabic ones.
  await Promise.allSettled([canvasFont('display', 600, 16), canvasFont('text', 400, 16)].map((font) => document.fonts.load(font, 'aĞع')));
}
