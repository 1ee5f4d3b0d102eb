import { asCode, counted } from "../../../../grader/base";
import { inBase64, NEGATIVE_RADIUS, picture, record } from "../../../../grader/canvas";
import type { Box, Recording } from "../../../../grader/canvas";
import { Pictures } from "../../../../grader/report";
import { TRACE_SIZES } from "../../../../grader";
import type { LayerOptions, Point, ShowOptions } from "../api";
import { TRACE_TYPE } from "../output-types";
import { display, displayData } from "./output";
import { traced } from "./traced";
import type { Draw } from "./traced";

const MAX_SIDE = 2000;
const INK = "#1b2a41";
const AXIS_MARGIN = 30;
const THUMBNAIL_WIDTH = 130;

export function sizeOf({
  width = 300,
  height = width,
}: ShowOptions): [width: number, height: number] {
  if (!(width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE))
    throw new RangeError(`A picture's width and height must be from 1 to ${MAX_SIDE}.`);
  return [width, height];
}

/** Always on white, so that black ink shows in a dark theme too. */
function png(layers: Recording[], view?: Box, scale?: number): string {
  return inBase64(picture(layers, { view, scale, paper: "#ffffff" }));
}

function displayPng(base64: string, trace?: string): void {
  displayData({ "image/png": base64, ...(trace && { [TRACE_TYPE]: { trace } }) });
}

function drawGrid(ctx: CanvasRenderingContext2D, width: number, height: number): void {
  const step =
    [10, 25, 50, 100, 250, 500].find((candidate) => candidate * 8 >= Math.max(width, height)) ??
    1000;
  Object.assign(ctx, {
    strokeStyle: "rgba(90, 110, 140, 0.35)",
    fillStyle: INK,
    font: "10px sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let x = 0; x <= width; x += step) {
    ctx.strokeRect(x, 0, 0.01, height);
    ctx.fillText(String(x), x, -10);
  }
  for (let y = 0; y <= height; y += step) {
    ctx.strokeRect(0, y, width, 0.01);
    ctx.fillText(String(y), -16, y);
  }
}

function showWithGrid(layer: Recording, trace?: string): void {
  const { width, height } = layer;
  const view = {
    x: -AXIS_MARGIN,
    y: -AXIS_MARGIN,
    width: width + 2 * AXIS_MARGIN,
    height: height + 1.5 * AXIS_MARGIN,
  };
  displayPng(
    png([layer, record(width, height, (ctx) => drawGrid(ctx, width, height))], view),
    trace,
  );
}

export function show(draw: Draw, options: ShowOptions = {}): void {
  const { layer, trace } = traced(...sizeOf(options), draw);
  if (options.grid) showWithGrid(layer, trace);
  else displayPng(png([layer]), trace);
}

export function showLayers(draws: Draw[], options: LayerOptions = {}): void {
  const { layer, trace } = traced(...sizeOf(options), draws[0]);
  const overlays = draws.slice(1).map((draw) => record(...sizeOf(options), draw));
  displayPng(png([layer, ...overlays], undefined, options.scale), trace);
}

export function showEach<Value>(
  values: Value[],
  draw: (ctx: CanvasRenderingContext2D, value: Value) => unknown,
  options: ShowOptions = {},
): void {
  const [width, height] = sizeOf(options);
  const shown = Math.min(width, values.length > 3 ? THUMBNAIL_WIDTH : 1.5 * THUMBNAIL_WIDTH);
  const pictures = values.map((value) => {
    let caption = typeof value === "string" ? value : asCode(value);
    const { layer, trace } = traced(
      width,
      height,
      (ctx) => {
        try {
          draw(ctx, value);
        } catch (error) {
          // One impossible value should not hide the others.
          if (!(error instanceof RangeError)) throw error;
          caption += error.message.includes(NEGATIVE_RADIUS) ? ": radius below 0" : ": RangeError";
        }
      },
      TRACE_SIZES.small.each,
    );
    return {
      caption,
      width: shown,
      png: png([layer], undefined, (2 * shown) / width),
      trace,
    };
  });
  display(<Pictures pictures={pictures} />);
}

export function scatter(points: Point[], maxX: number, maxY: number): void {
  const isInside = ({ x, y }: Point): boolean => x >= 0 && x <= maxX && y >= 0 && y <= maxY;
  showWithGrid(
    record(...sizeOf({ width: maxX, height: maxY }), (ctx) => {
      for (const point of points) {
        ctx.fillStyle = isInside(point) ? "rgba(29, 78, 150, 0.55)" : "#d9480f";
        ctx.beginPath();
        ctx.arc(point.x, point.y, isInside(point) ? 2 : 4, 0, 2 * Math.PI);
        ctx.fill();
      }
      ctx.strokeStyle = INK;
      ctx.strokeRect(0, 0, maxX, maxY);
    }),
  );
  const outside = points.filter((point) => !isInside(point));
  if (outside.length > 0)
    display(
      <p>
        {counted(outside.length, "point lies", "points lie")} outside the frame, such as{" "}
        {asCode(outside[0])}.
      </p>,
    );
}
