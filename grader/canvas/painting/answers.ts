import { IDENTITY, translation } from "../matrix";
import type { Call, Recording } from "../recording";
import { createSurface } from "../surface";
import { MarkReader } from "./marks";
import type { Mark } from "./marks";
import { Painter, setTextStyle } from "./painter";
import { numbersIn } from "./paths";
import { FRESH_PEN, recordingIn } from "./pen";

const METRICS = [
  "width",
  "actualBoundingBoxLeft",
  "actualBoundingBoxRight",
  "actualBoundingBoxAscent",
  "actualBoundingBoxDescent",
] as const;

function measureText(reader: MarkReader, text: string): Record<string, number> {
  const { ctx } = createSurface(1, 1);
  setTextStyle(ctx, reader.pen);
  const measured = ctx.measureText(text.slice(0, 1000));
  const line = ctx.measureText("Ág");
  return {
    ...Object.fromEntries(METRICS.map((name) => [name, measured[name]])),
    fontBoundingBoxAscent: line.actualBoundingBoxAscent,
    fontBoundingBoxDescent: line.actualBoundingBoxDescent,
  };
}

function pixelsOf(marks: Mark[], args: unknown[], beforeMark?: () => void): number[] {
  const [x, y, width, height] = numbersIn(args, 4) ?? [];
  const size = recordingIn({ width, height });
  if (!size) return [];
  const { ctx } = createSurface(size.width, size.height);
  new Painter(ctx, translation(-x, -y), beforeMark).paint(marks);
  return [...ctx.getImageData(0, 0, size.width, size.height).data];
}

function isPointIn(
  kind: "fill" | "stroke",
  reader: MarkReader,
  args: unknown[],
  beforeMark?: () => void,
): boolean {
  const [x, y] = args.filter((argument) => typeof argument === "number");
  const { lineWidth, lineCap, lineJoin, transform } = reader.pen;
  const pen = {
    ...FRESH_PEN,
    lineWidth,
    lineCap,
    lineJoin,
    transform: kind === "stroke" ? transform : IDENTITY,
  };
  const mark: Mark = { kind, outline: reader.outlineFor(args), pen, call: 0 };
  return pixelsOf([mark], [x - 0.5, y - 0.5, 1, 1], beforeMark)[3] >= 120;
}

/** Answers the calls on a recorder that need a real canvas. */
export function answer(
  recording: Recording,
  [name, ...args]: Call,
  beforeMark?: () => void,
): unknown {
  const reader = new MarkReader(recording.calls);
  switch (name) {
    case "getTransform":
      return reader.pen.transform;
    case "measureText":
      return measureText(reader, String(args[0]));
    case "getImageData":
      return pixelsOf(reader.marks, args, beforeMark);
    case "isPointInPath":
      return isPointIn("fill", reader, args, beforeMark);
    case "isPointInStroke":
      return isPointIn("stroke", reader, args, beforeMark);
    default:
      return null;
  }
}
