import { readFileSync } from 'node:fs';
import type { Rectangle } from 'electron';
import * as v from 'valibot';

/** How much of a window must be on a display for the user to be able to drag it. */
const GRIP = 80;

const whole = v.pipe(v.number(), v.integer());
const size = v.pipe(whole, v.minValue(1));
const placement = v.object({
  version: v.literal(1),
  bounds: v.object({ x: whole, y: whole, width: size, height: size }),
  maximized: v.boolean(),
});
export type Placement = v.InferOutput<typeof placement>;

export function readPlacement(path: string): Placement | null {
  try {
    return v.parse(placement, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return null;
  }
}

/** The bounds, shrunk to fit their display; null if their title bar is on none. */
export function fitToDisplays(bounds: Rectangle, areas: readonly Rectangle[]): Rectangle | null {
  const home = areas.find(
    (area) =>
      bounds.x + bounds.width >= area.x + GRIP &&
      bounds.x <= area.x + area.width - GRIP &&
      bounds.y >= area.y - GRIP / 4 &&
      bounds.y <= area.y + area.height - GRIP,
  );
  if (home === undefined) return null;
  const width = Math.min(bounds.width, home.width);
  const x = width < bounds.width ? home.x : bounds.x;
  return { x, y: bounds.y, width, height: Math.min(bounds.height, home.height) };
}
