import { plainColour } from "../colour";
import { IDENTITY } from "../matrix";
import type { Matrix } from "../matrix";
import { DEFAULT_PROPERTIES } from "../recording";
import type { Recording } from "../recording";
import { FONTS } from "../surface";
import { callsIn, numbersIn } from "./paths";
import type { Segment } from "./paths";

export interface Gradient {
  gradient: "linear" | "radial";
  geometry: number[];
  stops: [offset: number, colour: string][];
}

export interface Pattern {
  pattern: Recording;
  repetition: string;
}

export type Paint = string | Gradient | Pattern;

export interface Outline {
  /** Later marks may share and extend this list, so only its first `length` segments count. */
  segments: Segment[];
  length: number;
  rule: CanvasFillRule;
}

/** The state of a context. It is never changed in place, so marks can share one. */
export type Pen = Readonly<
  Omit<typeof DEFAULT_PROPERTIES, "fillStyle" | "strokeStyle"> & {
    fillStyle: Paint;
    strokeStyle: Paint;
    lineDash: number[];
    transform: Matrix;
    clips: Outline[];
  }
>;

export const FRESH_PEN: Pen = {
  ...DEFAULT_PROPERTIES,
  font: `10px "${FONTS.normal.family}"`,
  lineDash: [],
  transform: IDENTITY,
  clips: [],
};

const MAX_FONT_PIXELS = 1000;
const MAX_IMAGE_SIDE = 2000;
const MAX_STOPS = 1000;
const PIXELS_PER_UNIT: Record<string, number> = {
  "px": 1,
  "pt": 4 / 3,
  "pc": 16,
  "in": 96,
  "cm": 37.8,
  "mm": 3.78,
  "em": 10,
  "rem": 16,
  "%": 0.1,
};

const CHOICES: Record<string, string[]> = {
  lineCap: ["butt", "round", "square"],
  lineJoin: ["miter", "round", "bevel"],
  textAlign: ["start", "end", "left", "right", "center"],
  textBaseline: ["alphabetic", "top", "hanging", "middle", "ideographic", "bottom"],
  globalCompositeOperation: [
    "source-over",
    "source-in",
    "source-out",
    "source-atop",
    "destination-over",
    "destination-in",
    "destination-out",
    "destination-atop",
    "lighter",
    "copy",
    "xor",
    "multiply",
    "screen",
    "overlay",
    "darken",
    "lighten",
    "color-dodge",
    "color-burn",
    "hard-light",
    "soft-light",
    "difference",
    "exclusion",
    "hue",
    "saturation",
    "color",
    "luminosity",
  ],
};

/** The lowest value that a browser accepts, and the highest that we draw. */
const RANGES: Record<string, [low: number, high: number]> = {
  globalAlpha: [0, 1],
  lineWidth: [1e-9, 10_000],
  miterLimit: [1e-9, 100],
  lineDashOffset: [-10_000, 10_000],
  shadowBlur: [0, 50],
  shadowOffsetX: [-1000, 1000],
  shadowOffsetY: [-1000, 1000],
};

export function recordingIn(value: unknown): Recording | undefined {
  const { width, height, calls } = (value ?? {}) as Partial<Recording>;
  const size = numbersIn([width, height], 2);
  if (!size || size.some((side) => side < 1 || side > MAX_IMAGE_SIDE)) return undefined;
  return { width: Math.trunc(size[0]), height: Math.trunc(size[1]), calls: callsIn(calls) };
}

function paintIn(value: unknown): Paint | undefined {
  if (typeof value === "string") return plainColour(value);
  const { gradient, geometry, stops, pattern, repetition } = (value ?? {}) as Record<
    string,
    unknown
  >;
  const tile = recordingIn(pattern);
  if (tile)
    return {
      pattern: tile,
      repetition: /^(no-repeat|repeat-[xy])$/.test(String(repetition))
        ? String(repetition)
        : "repeat",
    };
  if (!Array.isArray(geometry) || !Array.isArray(stops)) return undefined;
  const plainStops = stops
    .slice(0, MAX_STOPS)
    .filter(Array.isArray)
    .flatMap(([offset, css]): Gradient["stops"] => {
      const colour = plainColour(String(css));
      return colour && typeof offset === "number" && offset >= 0 && offset <= 1
        ? [[offset, colour]]
        : [];
    });
  // node-canvas has no conic gradient, and both renderers must agree, so its first colour stands for it.
  if (gradient === "conic") return plainStops[0]?.[1];
  const numbers = numbersIn(geometry, gradient === "radial" ? 6 : 4);
  return (
    numbers && {
      gradient: gradient === "radial" ? "radial" : "linear",
      geometry: numbers,
      stops: plainStops,
    }
  );
}

/** Keeps a font's size and weight, and puts the kit's family in place of any other. */
function fontIn(value: unknown): string | undefined {
  const found = /^(.*?)(\d*\.?\d+)(px|pt|pc|in|cm|mm|rem|em|%)(?:\/\S+)?\s+\S/.exec(
    String(value).slice(0, 200),
  );
  if (!found) return undefined;
  const pixels = Math.min(
    MAX_FONT_PIXELS,
    Math.max(0.01, Number(found[2]) * PIXELS_PER_UNIT[found[3]]),
  );
  const weight = /bold|[6-9]00/.test(found[1]) ? "bold" : "normal";
  return `${weight} ${pixels.toFixed(2)}px "${FONTS[weight].family}"`;
}

function propertyValue(name: string, value: unknown): unknown {
  if (name === "fillStyle" || name === "strokeStyle") return paintIn(value);
  if (name === "shadowColor") return plainColour(String(value));
  if (name === "font") return fontIn(value);
  if (name === "imageSmoothingEnabled") return Boolean(value);
  if (Object.hasOwn(CHOICES, name)) return CHOICES[name].find((choice) => choice === value);
  if (!Object.hasOwn(RANGES, name) || typeof value !== "number" || value < RANGES[name][0])
    return undefined;
  return Math.min(value, RANGES[name][1]);
}

/** Sets a property. As in a browser, a value that makes no sense changes nothing. */
export function withProperty(pen: Pen, name: string, value: unknown): Pen {
  const accepted = propertyValue(name, value);
  return accepted === undefined ? pen : { ...pen, [name]: accepted };
}

export function withLineDash(pen: Pen, value: unknown): Pen {
  const lengths = Array.isArray(value) ? numbersIn(value, Math.min(value.length, 100)) : undefined;
  if (!lengths || lengths.some((length) => length < 0)) return pen;
  const even = lengths.length % 2 === 0 ? lengths : [...lengths, ...lengths];
  // Dashes finer than a pixel look solid, and would take the renderer for ever.
  return { ...pen, lineDash: even.reduce((sum, length) => sum + length, 0) < 0.5 ? [] : even };
}
