import { mix, noise, ramp } from './noise';

export type Rgb = readonly [number, number, number];

/** A kind of timber. Lengths are in squares of the board. */
export interface Species {
  /** The pale wood that grows in spring. */
  early: Rgb;
  /** The dark line that closes each year's ring. */
  late: Rgb;
  /** Growth rings across one square. */
  rings: number;
  /** How far the rings stray from straight lines. */
  wander: number;
  /** Strength of the open pores, 0 to 1. */
  pores: number;
  /** Strength of the shimmer across the grain, 0 to 1. */
  curl: number;
}

/** One cut from a log: where it lay in the trunk decides its figure. */
export interface Plank {
  species: Species;
  seed: number;
  /** Sideways distance from the heart. Near 0 the rings form arches; far out they run straight. */
  offset: number;
  depth: number;
  /** The saw's slope against the trunk. */
  taper: number;
  skew: number;
  tone: number;
}

/** The colour being worked on; reused so that painting allocates nothing for each pixel. */
export interface Paint {
  r: number;
  g: number;
  b: number;
}

export function cutPlank(species: Species, random: () => number): Plank {
  const spread = (width: number): number => (random() * 2 - 1) * width;
  return {
    species,
    seed: random() * 200,
    offset: spread(1.7),
    depth: 0.7 + random() * 0.9,
    taper: (random() < 0.5 ? -1 : 1) * (0.05 + random() * 0.08),
    skew: spread(0.05),
    tone: 1 + spread(0.04),
  };
}

/** Sets `paint` to the plank's colour at a point, given along and across the grain. */
export function grain(plank: Plank, along: number, sideways: number, paint: Paint): void {
  const { species, seed } = plank;
  const sway = noise(along * 0.7 + seed, sideways * 1.3 + seed) * 0.09 + noise(along * 2.3 + seed, sideways * 4 - seed) * 0.016;
  const across = sideways + along * plank.skew + sway * species.wander;
  const fibre = noise(along * 5 + seed, across * 105);
  const strand = noise(along * 1.4 - seed, across * 38 + seed);

  const x = across + plank.offset;
  const z = plank.depth + along * plank.taper;
  const age = Math.sqrt(x * x + z * z) * species.rings;
  // Years are fat and lean, and fibres fray the edge of each ring.
  const year = age + noise(age * 0.45, seed) * 0.9 + fibre * 0.07 + strand * 0.09;
  const season = year - Math.floor(year);
  const latewood = season * season * ramp(1, 0.86, season) * (0.8 + 0.45 * noise(year * 0.8, along * 0.6 + seed));
  const streak = noise(age * 0.21 + seed, along * 0.25);
  const darkness = 0.22 + latewood * 0.72 + streak * 0.2 + strand * 0.11 + fibre * 0.09;

  const pore = ramp(0.5, 0.9, noise(along * 15 + seed, across * 125 + seed)) * species.pores * (1.1 - season * 0.6);
  const shimmer = noise(along * 7 + across * 1.5 + seed, across * 1.1) * species.curl * 0.05;
  const light = plank.tone + shimmer - pore * 0.2;
  paint.r = mix(species.early[0], species.late[0], darkness) * light;
  paint.g = mix(species.early[1], species.late[1], darkness) * (light - pore * 0.03);
  paint.b = mix(species.early[2], species.late[2], darkness) * (light - pore * 0.05);
}

/** Multiplies the colour by `light`, then adds the warm white that varnish reflects. */
export function illuminate(paint: Paint, light: number, gloss: number): void {
  // Shaded wood turns redder, not greyer.
  const shade = light < 1 ? 1 - light : 0;
  paint.r = mix(paint.r * light, 255, gloss);
  paint.g = mix(paint.g * light * (1 - shade * 0.13), 247, gloss);
  paint.b = mix(paint.b * light * (1 - shade * 0.3), 232, gloss);
}

export function blend(paint: Paint, over: Paint, share: number): void {
  paint.r = mix(paint.r, over.r, share);
  paint.g = mix(paint.g, over.g, share);
  paint.b = mix(paint.b, over.b, share);
}
