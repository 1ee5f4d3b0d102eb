// Finds a drawn board's circles by walking outward from its centre in several directions.
import { median } from "bullseye-kit/basics";
import { colourGap } from "bullseye-kit/checks";
import type { Colour, Drawing } from "bullseye-kit/checks";

/** At four times the size, half a pixel shows. */
export const SCALE = 4;
/** Odd angles, so that spokes and axes are not hit twice. */
const ANGLES = [0.2, 0.95, 1.7, 2.5, 3.3, 4.05, 4.85, 5.65];
const QUORUM = 6;
const WIDEST_OUTLINE = 16;
const TOLERANCE = 1;

export interface Rings {
  /** The radii at which the colour changes in most directions, from the inside out. */
  edges: number[];
  rays: Colour[][];
}

/** Where the colour jumps along one ray. A smooth edge is spread over a few samples, and its middle counts. */
function edgesAlong(ray: Colour[]): number[] {
  const edges: number[] = [];
  let [weight, moment] = [0, 0];
  for (let index = 1; index <= ray.length; index++) {
    const jump = index < ray.length ? colourGap(ray[index - 1], ray[index]) : 0;
    if (jump > 6) {
      [weight, moment] = [weight + jump, moment + jump * index];
    } else if (weight > 0) {
      edges.push(moment / weight / SCALE);
      [weight, moment] = [0, 0];
    }
  }
  return edges;
}

export function ringsAround(drawing: Drawing, centre: number, reach: number): Rings {
  const rays = ANGLES.map((angle) => drawing.along({ x: centre, y: centre }, angle, reach, SCALE));
  const byRay = rays.map(edgesAlong);
  const edges: number[] = [];
  for (const candidate of byRay.flat().sort((a, b) => a - b)) {
    if (edges.length > 0 && candidate - edges[edges.length - 1] < 0.6) continue;
    const agreeing = byRay.flatMap(
      (ray) => ray.find((edge) => edge >= candidate && edge - candidate <= 1.5) ?? [],
    );
    if (agreeing.length >= QUORUM) edges.push(median(agreeing));
  }
  return { edges, rays };
}

/** A circle is an edge, or the middle of an outline. */
export function hasCircle({ edges }: Rings, radius: number): boolean {
  const middles = edges.flatMap((edge, index) =>
    edges
      .slice(index + 1, index + 3)
      .filter((outer) => outer - edge <= WIDEST_OUTLINE)
      .map((outer) => (edge + outer) / 2),
  );
  return [...edges, ...middles].some((candidate) => Math.abs(candidate - radius) <= TOLERANCE);
}

/** The middle of the edges near a radius: the circle that is drawn there, with or without an outline. */
export function circleNear({ edges }: Rings, radius: number): number | undefined {
  const near = edges.filter((edge) => Math.abs(edge - radius) <= WIDEST_OUTLINE / 2 + TOLERANCE);
  return near.length === 0 ? undefined : (near[0] + near[near.length - 1]) / 2;
}

/** Every circle that was found, from the outside in, to the nearest half pixel. */
export function circlesOf(rings: Rings): number[] {
  return [
    ...new Set(rings.edges.map((edge) => Math.round((circleNear(rings, edge) ?? edge) * 2) / 2)),
  ].reverse();
}

/** The colour that most directions have at a radius. */
export function colourAt({ rays }: Rings, radius: number): Colour {
  const samples = rays.map(
    (ray) => ray[Math.max(0, Math.min(ray.length - 1, Math.floor(radius * SCALE)))],
  );
  return [0, 1, 2, 3].map((channel) => median(samples.map((sample) => sample[channel]))) as Colour;
}

/** A circle that starts a band of another colour where none belongs. A thin line or a centre dot is decoration. */
export function extraCircle(rings: Rings, radii: number[]): number | undefined {
  return circlesOf(rings).find(
    (radius) =>
      radius > 8 &&
      radius < radii[0] &&
      radii.every((proper) => Math.abs(radius - proper) > WIDEST_OUTLINE / 2 + TOLERANCE) &&
      colourGap(colourAt(rings, radius - 5), colourAt(rings, radius + 5)) > 60,
  );
}
