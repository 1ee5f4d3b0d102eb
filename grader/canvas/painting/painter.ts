import { determinant, multiply } from "../matrix";
import type { Matrix } from "../matrix";
import type { Recording } from "../recording";
import { createSurface } from "../surface";
import { isText, marksOf } from "./marks";
import type { Mark } from "./marks";
import { MAX_NESTING } from "./paths";
import type { Outline, Paint, Pen } from "./pen";

/** A transform that enlarges more than this, or flattens the plane, can wedge a renderer and shows nothing useful. */
const MAX_ENLARGEMENT = 20_000;
const MAX_SHIFT = 4_000_000;

function isDrawable(matrix: Matrix): boolean {
  return (
    Math.abs(determinant(matrix)) > 1e-12 &&
    matrix.every((value, index) => Math.abs(value) < (index < 4 ? MAX_ENLARGEMENT : MAX_SHIFT))
  );
}

/** Paints marks on a real canvas. */
export class Painter {
  /**
   * @param view takes the recording's coordinates to the canvas's
   * @param beforeMark may throw, to give up on a drawing that takes too long
   */
  public constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly view: Matrix,
    private readonly beforeMark?: () => void,
    private readonly depth: number = 0,
  ) {}

  public paint(marks: readonly Mark[]): void {
    for (const mark of marks) {
      this.beforeMark?.();
      const transform = multiply(this.view, mark.pen.transform);
      if (!isDrawable(transform)) continue;
      this.ctx.save();
      try {
        for (const clip of mark.pen.clips) {
          this.trace(clip);
          this.ctx.clip(clip.rule);
        }
        if ("outline" in mark) this.trace(mark.outline);
        this.ctx.setTransform(...transform);
        this.blend(mark.pen);
        this.paintMark(mark);
      } finally {
        this.ctx.restore();
      }
    }
  }

  /** Makes an outline the canvas's current path. */
  public trace({ segments, length }: Outline): void {
    const methods = this.ctx as unknown as Record<string, (...args: unknown[]) => void>;
    let current: Matrix | undefined;
    let drawable = false;
    this.ctx.beginPath();
    for (let index = 0; index < length; index++) {
      const { name, args, transform } = segments[index];
      if (index % 256 === 255) this.beforeMark?.();
      if (transform !== current) {
        current = transform;
        const placed = multiply(this.view, transform);
        drawable = isDrawable(placed);
        if (drawable) this.ctx.setTransform(...placed);
      }
      if (drawable) methods[name](...args);
    }
  }

  private paintMark(mark: Mark): void {
    const { ctx } = this;
    const { pen } = mark;
    if (isText(mark)) setTextStyle(ctx, pen);
    switch (mark.kind) {
      case "clear":
        ctx.globalCompositeOperation = "destination-out";
        ctx.globalAlpha = 1;
        ctx.shadowColor = "rgba(0,0,0,0)";
        ctx.fillStyle = "#000000";
        return ctx.fill();
      case "fill":
        ctx.fillStyle = this.style(pen.fillStyle);
        return ctx.fill(mark.outline.rule);
      case "fillText":
        ctx.fillStyle = this.style(pen.fillStyle);
        return ctx.fillText(mark.text, ...(mark.placement as [number, number]));
      case "stroke":
        this.setLineStyle(pen);
        return ctx.stroke();
      case "strokeText":
        this.setLineStyle(pen);
        return ctx.strokeText(mark.text, ...(mark.placement as [number, number]));
      case "image":
        ctx.imageSmoothingEnabled = pen.imageSmoothingEnabled;
        return ctx.drawImage(this.imageOf(mark.image), ...(mark.placement as [number, number]));
      case "pixels": {
        const sheet = createSurface(mark.width, mark.height);
        const data = sheet.ctx.createImageData(mark.width, mark.height);
        data.data.set(mark.pixels);
        sheet.ctx.putImageData(data, 0, 0);
        // putImageData takes no notice of the context's transform.
        ctx.setTransform(...this.view);
        return ctx.drawImage(sheet.image, mark.placement[0], mark.placement[1]);
      }
    }
  }

  private blend(pen: Pen): void {
    const { ctx } = this;
    if (pen.globalAlpha !== 1) ctx.globalAlpha = pen.globalAlpha;
    if (pen.globalCompositeOperation !== "source-over")
      ctx.globalCompositeOperation = pen.globalCompositeOperation as GlobalCompositeOperation;
    if (pen.shadowBlur === 0 && pen.shadowOffsetX === 0 && pen.shadowOffsetY === 0) return;
    // Shadows are measured in device pixels, whatever the transform.
    const scale = Math.sqrt(Math.abs(determinant(this.view)));
    ctx.shadowColor = pen.shadowColor;
    ctx.shadowBlur = pen.shadowBlur * scale;
    ctx.shadowOffsetX = pen.shadowOffsetX * scale;
    ctx.shadowOffsetY = pen.shadowOffsetY * scale;
  }

  private setLineStyle(pen: Pen): void {
    const { ctx } = this;
    ctx.strokeStyle = this.style(pen.strokeStyle);
    ctx.lineWidth = pen.lineWidth;
    ctx.lineCap = pen.lineCap as CanvasLineCap;
    ctx.lineJoin = pen.lineJoin as CanvasLineJoin;
    ctx.miterLimit = pen.miterLimit;
    if (pen.lineDash.length === 0) return;
    ctx.setLineDash(pen.lineDash);
    ctx.lineDashOffset = pen.lineDashOffset;
  }

  private style(paint: Paint): string | CanvasGradient | CanvasPattern {
    if (typeof paint === "string") return paint;
    if ("pattern" in paint)
      return this.ctx.createPattern(this.imageOf(paint.pattern), paint.repetition) ?? "#000000";
    const [a, b, c, d, e, f] = paint.geometry;
    const gradient =
      paint.gradient === "linear"
        ? this.ctx.createLinearGradient(a, b, c, d)
        : this.ctx.createRadialGradient(a, b, Math.abs(c), d, e, Math.abs(f));
    for (const [offset, colour] of paint.stops) gradient.addColorStop(offset, colour);
    return gradient;
  }

  private imageOf(recording: Recording): CanvasImageSource {
    const { ctx, image } = createSurface(recording.width, recording.height);
    if (this.depth < MAX_NESTING)
      new Painter(ctx, [1, 0, 0, 1, 0, 0], this.beforeMark, this.depth + 1).paint(
        marksOf(recording),
      );
    return image;
  }
}

export function setTextStyle(ctx: CanvasRenderingContext2D, pen: Pen): void {
  ctx.font = pen.font;
  ctx.textAlign = pen.textAlign as CanvasTextAlign;
  ctx.textBaseline = pen.textBaseline as CanvasTextBaseline;
}
