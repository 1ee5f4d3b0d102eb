/** One call on a 2D context, as plain data: its name, then its arguments. Setting a property is "=fillStyle". */
export type Call = [name: string, ...args: unknown[]];

/** Everything that was drawn on one canvas. */
export interface Recording {
  width: number;
  height: number;
  calls: Call[];
  /** Which of a check's canvases it is. */
  id?: number;
}

/** Part of the error for such a circle. Only an error's text leaves the sandbox, so it is known by this. */
export const NEGATIVE_RADIUS = "negative radius";

/** A longer drawing is left out of a trace. */
export const MAX_TRACED_CALLS = 5000;

/** The part of the plane that a picture shows, in canvas pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The calls that add to a path, with the number of numeric arguments that each needs. */
export const PATH_CALLS: Record<string, number> = {
  closePath: 0,
  moveTo: 2,
  lineTo: 2,
  rect: 4,
  roundRect: 4,
  quadraticCurveTo: 4,
  arc: 5,
  arcTo: 5,
  bezierCurveTo: 6,
  ellipse: 7,
};

/** The properties of a fresh context. */
export const DEFAULT_PROPERTIES = {
  fillStyle: "#000000",
  strokeStyle: "#000000",
  globalAlpha: 1,
  globalCompositeOperation: "source-over",
  lineWidth: 1,
  lineCap: "butt",
  lineJoin: "miter",
  miterLimit: 10,
  lineDashOffset: 0,
  shadowBlur: 0,
  shadowColor: "rgba(0, 0, 0, 0)",
  shadowOffsetX: 0,
  shadowOffsetY: 0,
  font: "10px sans-serif",
  textAlign: "start",
  textBaseline: "alphabetic",
  imageSmoothingEnabled: true,
};
