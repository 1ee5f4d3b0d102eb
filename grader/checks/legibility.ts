// The one judge of text on a canvas: it counts only if a person could read it.
import type { Box } from "../canvas/recording";
import type { Drawing, Span } from "./drawing";
import type { Colour, Raster } from "./raster";

export type Illegibility = "off-canvas" | "cut-off" | "tiny" | "covered" | "faint" | "overlapping";

export interface CanvasText {
  text: string;
  /** The calls that drew it: several where it has an outline or a drop shadow. */
  spans: Span[];
  /** Where its ink is, if there is any near the canvas. */
  box?: Box;
  /** Why it cannot be read, if it cannot. */
  flaw?: Illegibility;
}

export interface ReadingOptions {
  /** Only the text of these calls is read, such as those of the last frame. */
  within?: Span;
  /** The grey, from 0 to 255, that shows through where nothing is painted. Text counts if it can be read on any of these. */
  papers?: number[];
}

/** What a reader would say of each flaw, and what to do about it. */
export const ILLEGIBLE: Record<Illegibility, { fact: string; hint: string }> = {
  "off-canvas": {
    fact: "is off the canvas",
    hint: "The text is outside the canvas. fillText takes the text, then x, then the y of the line that the letters stand on.",
  },
  "cut-off": {
    fact: "runs off the canvas",
    hint: "Part of the text is outside the canvas. Look at its place and its font size, and at textAlign, which keeps its last value.",
  },
  "tiny": {
    fact: "is too small to read",
    hint: "The text is too small to read. Give the font more pixels.",
  },
  "covered": {
    fact: "is painted over",
    hint: "Something that is drawn later covers the text. Draw the text last.",
  },
  "faint": {
    fact: "has the colour of what lies behind it",
    hint: "The text has the colour of what lies behind it. fillText uses fillStyle, which keeps its last value.",
  },
  "overlapping": {
    fact: "is written over other text",
    hint: "Two texts are in the same place. Give each its own.",
  },
};

/** The kit's one font is wider than most. Narrowed by this, text takes no more room than in a student's own browser. */
const NARROWING = 0.8;
const MAX_TEXTS = 40;
const MARGIN = 200;
const SCALE = 2;
const SMALLEST_HEIGHT = 4;
/** Tails of letters, and a pixel or two, may be lost at an edge. */
const SPARE = { side: 2, top: 0.15, bottom: 0.3 };
/** The share of the ink in each part of a text that must stand out. An outline hides half of what it surrounds. */
const LEAST_SHARE = 0.3;
/** How far a colour must be from the one behind it, out of 255: in brightness, or else in one channel. */
const LEAST_GAP = { brightness: 36, channel: 150 };
const BRIGHTNESS_WEIGHTS = [0.299, 0.587, 0.114];
const MOST_OVERLAP = 0.25;

function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function overlapOf(first: Box, second: Box): { width: number; height: number } {
  return {
    width: Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x),
    height:
      Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y),
  };
}

function inkOf(drawing: Drawing, spans: Span[]): Box | undefined {
  const alone = drawing.only(...spans).solid();
  const rough = alone.raster(grown(drawing.canvas, MARGIN), 0.5).bounds();
  return rough && alone.raster(grown(rough, 3), SCALE).bounds();
}

/** The same words in nearly the same place are one text. */
function piecesIn(drawing: Drawing, within?: Span): CanvasText[] {
  const pieces: CanvasText[] = [];
  const texts = (within ? drawing.only(within) : drawing)
    .texts()
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  for (const { text, span } of texts.slice(-MAX_TEXTS)) {
    const box = inkOf(drawing, [span]);
    const isNear = (other?: Box): boolean =>
      Boolean(box && other && Math.hypot(box.x - other.x, box.y - other.y) < 3 + box.height / 3);
    const twin = pieces.find((piece) => piece.text === text && isNear(piece.box));
    if (twin) twin.spans.push(span);
    else pieces.push({ text, spans: [span], box });
  }
  return pieces;
}

function differsOn(paper: number, first: Colour, second: Colour): boolean {
  const shown = (colour: Colour, channel: number): number =>
    colour[channel] + (paper * (255 - colour[3])) / 255;
  const gaps = [0, 1, 2].map((channel) => shown(first, channel) - shown(second, channel));
  const brightness = gaps.reduce(
    (total, gap, channel) => total + gap * BRIGHTNESS_WEIGHTS[channel],
    0,
  );
  return (
    Math.abs(brightness) >= LEAST_GAP.brightness ||
    gaps.some((gap) => Math.abs(gap) >= LEAST_GAP.channel)
  );
}

/** Whether enough of the ink stands out in every stretch of about two letters. */
function standsOut(ink: Raster, seen: Raster, behind: Raster, paper: number): boolean {
  const stretch = Math.max(8, Math.round(1.5 * ink.rows));
  for (let left = 0; left < ink.columns; left += stretch) {
    let [inked, clear] = [0, 0];
    for (
      let column = Math.max(0, Math.min(left, ink.columns - stretch));
      column < left + stretch;
      column++
    ) {
      for (let row = 0; row < ink.rows; row++) {
        if (ink.pixel(column, row)[3] < 128) continue;
        inked++;
        if (differsOn(paper, seen.pixel(column, row), behind.pixel(column, row))) clear++;
      }
    }
    if (inked >= stretch && clear < LEAST_SHARE * inked) return false;
  }
  return true;
}

function placeFlaw({ width, height }: Box, box: Box): Illegibility | undefined {
  const shown = overlapOf({ x: 0, y: 0, width, height }, box);
  if (shown.width <= 0 || shown.height <= 0) return "off-canvas";
  const isWhole =
    shown.width >= box.width - SPARE.side &&
    box.y >= -SPARE.top * box.height &&
    box.y + box.height <= height + SPARE.bottom * box.height;
  if (!isWhole) return "cut-off";
  return Math.min(box.height, 2 * box.width) < SMALLEST_HEIGHT ? "tiny" : undefined;
}

function paintFlaw(
  drawing: Drawing,
  spans: Span[],
  box: Box,
  papers: number[],
): Illegibility | undefined {
  const inks = spans.map((span) => drawing.only(span).solid().raster(box, SCALE));
  const isClearIn = (state: Drawing): boolean => {
    const [seen, behind] = [state, state.without(...spans)].map((each) => each.raster(box, SCALE));
    return papers.some((paper) => inks.some((ink) => standsOut(ink, seen, behind, paper)));
  };
  if (isClearIn(drawing)) return undefined;
  const end = spans[spans.length - 1][1];
  return isClearIn(drawing.only([0, end])) ? "covered" : "faint";
}

function isOver(first: Box, second: Box): boolean {
  const { width, height } = overlapOf(first, second);
  const letter = Math.min(first.height, second.height);
  return (
    height > 2 * MOST_OVERLAP * letter &&
    width > Math.min(letter, MOST_OVERLAP * Math.min(first.width, second.width) + 2)
  );
}

/** Texts of one colour in one place hide each other, which would pass for faint or covered. */
function flawOf(
  drawing: Drawing,
  { box, spans }: CanvasText,
  all: CanvasText[],
  papers: number[],
): Illegibility | undefined {
  if (!box) return "off-canvas";
  const flaw = placeFlaw(drawing.canvas, box) ?? paintFlaw(drawing, spans, box, papers);
  if (flaw !== "faint" && flaw !== "covered") return flaw;
  const crossing = all
    .filter((other) => other.spans !== spans && other.box && isOver(box, other.box))
    .flatMap((other) => other.spans);
  const isClearAlone =
    crossing.length > 0 && !paintFlaw(drawing.without(...crossing), spans, box, papers);
  return isClearAlone ? "overlapping" : flaw;
}

/** Each text with a letter or a digit, in the order in which it was drawn. Those without a `flaw` can be read. */
export function readCanvas(
  whole: Drawing,
  { within, papers = [255] }: ReadingOptions = {},
): CanvasText[] {
  const drawing = whole.withTextNarrowed(NARROWING);
  const found = piecesIn(drawing, within);
  const pieces = found.map((piece) => ({ ...piece, flaw: flawOf(drawing, piece, found, papers) }));
  const inSight = pieces.filter(({ flaw }) => !flaw || ["cut-off", "overlapping"].includes(flaw));
  return pieces.map((piece) => {
    const isCrossed =
      !piece.flaw &&
      inSight.some((other) => other !== piece && isOver(piece.box as Box, other.box as Box));
    return isCrossed ? { ...piece, flaw: "overlapping" } : piece;
  });
}
