// A drawing as a check sees it: pixels on request, and text from the recorded calls.
import { multiply, rotation, scaling, translation } from "../canvas/matrix";
import type { Matrix } from "../canvas/matrix";
import type { Box, Point, Recording } from "../canvas/recording";
import { isText, marksOf } from "../canvas/painting/marks";
import type { Mark } from "../canvas/painting/marks";
import { Painter, setTextStyle } from "../canvas/painting/painter";
import { createSurface } from "../canvas/surface";
import { asTask } from "../host";
import { chargeRerun } from "../sandbox/rerun";
import { Raster } from "./raster";
import type { Colour } from "./raster";

/** The calls from one place in a recording up to, but not including, another. */
export type Span = readonly [from: number, to: number];

/** Far-apart colours, so that neighbouring marks always differ. */
const TINTS = [
  "#ff0000",
  "#00ff00",
  "#0000ff",
  "#ffff00",
  "#ff00ff",
  "#00ffff",
  "#000000",
  "#ffffff",
  "#808080",
  "#ff8000",
  "#0080ff",
];

/** Painting one mark takes about as long as this much fuel lasts, and one pixel as long as 1. */
const MARK_FUEL = 6000;

function isWithin(call: number, spans: Span[]): boolean {
  return spans.some(([from, to]) => call >= from && call < to);
}

export class Drawing {
  private readonly marks: Mark[];

  /** @param beforeMark throws when painting has taken too long */
  public constructor(
    public readonly recording: Recording,
    private readonly beforeMark?: () => void,
    marks?: Mark[],
  ) {
    // Shadows are decoration, and the two renderers blur them differently.
    this.marks =
      marks ??
      marksOf(recording).map((mark) =>
        mark.pen.shadowBlur || mark.pen.shadowOffsetX || mark.pen.shadowOffsetY
          ? { ...mark, pen: { ...mark.pen, shadowBlur: 0, shadowOffsetX: 0, shadowOffsetY: 0 } }
          : mark,
      );
  }

  public get canvas(): Box {
    return { x: 0, y: 0, width: this.recording.width, height: this.recording.height };
  }

  /** What these calls painted, on a layer of its own. */
  public only(...spans: Span[]): Drawing {
    return this.keeping(({ call }) => isWithin(call, spans));
  }

  public without(...spans: Span[]): Drawing {
    return this.keeping(({ call }) => !isWithin(call, spans));
  }

  public withoutText(): Drawing {
    return this.keeping((mark) => !isText(mark));
  }

  /** The same shapes, each in a colour of its own. This shows edges between colours that are alike. */
  public tinted(): Drawing {
    return this.recoloured((_mark, index) => TINTS[index % TINTS.length]);
  }

  /** The same shapes in plain black, however see-through they were. */
  public solid(): Drawing {
    const pen = {
      fillStyle: "#000000",
      strokeStyle: "#000000",
      globalAlpha: 1,
      globalCompositeOperation: "source-over",
    };
    return new Drawing(
      this.recording,
      this.beforeMark,
      this.marks.map((mark) => ({ ...mark, pen: { ...mark.pen, ...pen } })),
    );
  }

  /** Each text takes this share of its width, about the point that it was drawn at. */
  public withTextNarrowed(share: number): Drawing {
    const { ctx } = createSurface(1, 1);
    // By the greatest width, as node-canvas does not space letters by a transform that only narrows.
    const narrowed = (mark: Mark): Mark => {
      if (!isText(mark)) return mark;
      const [x, y, greatest = Infinity] = mark.placement;
      setTextStyle(ctx, mark.pen);
      return {
        ...mark,
        placement: [x, y, Math.min(greatest, share * ctx.measureText(mark.text).width)],
      };
    };
    return new Drawing(this.recording, this.beforeMark, this.marks.map(narrowed));
  }

  /** How many pixels of what these calls painted are left uncovered in the end, whatever their colours. */
  public uncovered(spans: Span[], box: Box = this.canvas): number {
    const lit = this.recoloured(({ call }) => (isWithin(call, spans) ? "#ffffff" : "#000000"));
    return lit.raster(box).differences(lit.without(...spans).raster(box));
  }

  /** How many pixels look different for what these calls painted. */
  public noticeable(spans: Span[], box: Box = this.canvas): number {
    return this.raster(box).differences(this.without(...spans).raster(box));
  }

  /** Each piece of text that was drawn, with the call that drew it. */
  public texts(): { text: string; span: Span }[] {
    return this.marks.filter(isText).map(({ text, call }) => ({ text, span: [call, call + 1] }));
  }

  /** @param scale pixels of the raster for each pixel of the canvas */
  public raster(box: Box = this.canvas, scale: number = 1): Raster {
    const view = multiply(scaling(scale), translation(-box.x, -box.y));
    return this.paint(
      view,
      Math.ceil(box.width * scale),
      Math.ceil(box.height * scale),
      box,
      scale,
    );
  }

  /** The colours along a straight line, `scale` to each pixel. Only that line is painted, so this is cheap. */
  public along(from: Point, radians: number, length: number, scale: number): Colour[] {
    const view = [
      translation(0, 0.5),
      scaling(scale),
      rotation(-radians),
      translation(-from.x, -from.y),
    ].reduce(multiply);
    return this.paint(view, Math.ceil(length * scale), 1, from, scale).firstRow();
  }

  private keeping(isKept: (mark: Mark) => boolean): Drawing {
    return new Drawing(this.recording, this.beforeMark, this.marks.filter(isKept));
  }

  private recoloured(colourOf: (mark: Mark, index: number) => string): Drawing {
    return new Drawing(
      this.recording,
      this.beforeMark,
      this.marks.map((mark, index) => ({
        ...mark,
        pen: { ...mark.pen, fillStyle: colourOf(mark, index), strokeStyle: colourOf(mark, index) },
      })),
    );
  }

  private paint(view: Matrix, columns: number, rows: number, origin: Point, scale: number): Raster {
    chargeRerun(columns * rows + MARK_FUEL * this.marks.length);
    const { ctx } = createSurface(columns, rows);
    const { data } = asTask("painting", () => {
      new Painter(ctx, view, this.beforeMark).paint(this.marks);
      return ctx.getImageData(0, 0, Math.max(1, columns), Math.max(1, rows));
    });
    return new Raster(columns, rows, data, origin, scale);
  }
}
