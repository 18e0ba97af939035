import { ramp } from './noise';
import { illuminate, type Paint } from './wood';

/** One soft lamp, above and to the upper left. x runs right, y down and z towards the viewer. */
const LAMP = { x: -0.42, y: -0.56, z: 0.714 };

/** Lights a varnished surface that rises by `slopeX` and `slopeY`; a level one keeps its colour. */
export function lightSurface(paint: Paint, slopeX: number, slopeY: number, polish: number, exposure: number): void {
  const nz = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
  const facing = (LAMP.z - slopeX * LAMP.x - slopeY * LAMP.y) * nz;
  const diffuse = 0.6 + (0.4 * Math.max(facing, -0.15)) / LAMP.z;
  const mirrored = 2 * facing * nz - LAMP.z;
  const lamp = ramp(0.86, 1, mirrored) * 0.42 + ramp(0.62, 1, mirrored) ** 2 * 0.2;
  // A weaker window opposite keeps the far side of dark wood from going flat.
  const window = ramp(0.8, 1, 2 * (0.55 - slopeX * 0.62 - slopeY * 0.56) * nz * nz - 0.55) * 0.12;
  illuminate(paint, diffuse * exposure, (lamp + window) * polish);
}
