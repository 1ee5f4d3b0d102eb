// The drawing as it stands after a step. Pointing at a pixel tells which line painted it.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../../canvas/recording";
import type { Step, Trace, TracedDrawing } from "../../../trace/trace";
import { FATES, pixelFacts, StrokeFacts } from "./facts";
import { drawScene, shareOf, viewOf } from "./scene";
import { boundsOf, fateOf, strokesAt, strokesOf } from "./strokes";
import type { Stroke } from "./strokes";

const CANVAS_WIDTH = 720;
/** Looking at a mark takes a painting of its own, so only these many are searched for trouble. */
const MOST_SEARCHED = 300;
const MOST_FLAGGED = 6;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const SHORT_FATES: Record<string, string> = {
  "never-inked": "never inked",
  "off-canvas": "off the canvas",
  "empty": "paints nothing",
};

/** What the reader has pointed at. It holds for as long as the viewer stays at its step. */
interface Pointed {
  step: Step;
  stroke?: Stroke;
  pixel?: Point & { facts: string };
}

interface DrawingProps {
  drawing: TracedDrawing;
  files: Trace["files"];
  step: Step;
  /** Moves to the step that made a call on the canvas, unless that is left out. @returns the step that is shown then */
  goToCall(call: number): Step;
}

interface TroublesProps {
  drawing: TracedDrawing;
  strokes: Stroke[];
  onChoose(stroke: Stroke): void;
}

function lastCallOf({ calls }: Stroke): number {
  return calls[calls.length - 1];
}

/** A button for each mark that nobody can see. */
function Troubles({ drawing, strokes, onChoose }: TroublesProps): VNode {
  const troubles = useMemo(
    () =>
      strokes
        .slice(0, MOST_SEARCHED)
        .map((stroke, index) => ({ index, fate: fateOf(drawing, stroke) }))
        .filter(({ fate }) => fate in FATES),
    [strokes],
  );
  return (
    <p>
      {troubles.slice(0, MOST_FLAGGED).map(({ index, fate }) => [
        <button onClick={() => onChoose(strokes[index])}>
          Mark {index + 1}: {SHORT_FATES[fate]}
        </button>,
        " ",
      ])}
      {troubles.length > MOST_FLAGGED && `and ${troubles.length - MOST_FLAGGED} more`}
    </p>
  );
}

export function DrawingPane({ drawing, files, step, goToCall }: DrawingProps): VNode {
  const strokes = useMemo(() => strokesOf(drawing), [drawing]);
  const [latest, setPointed] = useState<Pointed>();
  const pointed = latest?.step === step ? latest : undefined;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [from, to] = step.draws;
  // The whole picture stays in view while pixels are chosen from it.
  const end = pointed?.pixel
    ? Infinity
    : Math.max(to, pointed?.stroke ? lastCallOf(pointed.stroke) + 1 : 0);
  const painted = strokes.filter((each) => lastCallOf(each) < end);
  const stroke = pointed ? pointed.stroke : painted.findLast((each) => lastCallOf(each) >= from);
  const fate = useMemo(() => stroke && fateOf(drawing, stroke), [stroke]);
  const whole = viewOf(drawing);
  const isUnseen = fate === "off-canvas" || fate === "never-inked";
  const view = stroke && isUnseen ? viewOf(drawing, boundsOf(drawing, stroke)) : whole;
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (ctx) drawScene(ctx, drawing, painted, stroke, view);
  }, [stroke, painted.length]);

  const choose = (chosen?: Stroke, pixel?: Pointed["pixel"]): void =>
    setPointed({ step: chosen ? goToCall(lastCallOf(chosen)) : step, stroke: chosen, pixel });
  const pick = (x: number, y: number): void => {
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(value)));
    const point = { x: within(x, drawing.width), y: within(y, drawing.height) };
    const touching = strokesAt(drawing, strokes, point);
    choose(strokes[touching[0]], {
      ...point,
      facts: pixelFacts(drawing, strokes, point, touching),
    });
  };
  const onClick = ({ offsetX, offsetY, target }: MouseEvent): void => {
    const scale = view.width / (target as Element).clientWidth;
    pick(view.x + offsetX * scale, view.y + offsetY * scale);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    const start = latest?.pixel ?? { x: drawing.width / 2, y: drawing.height / 2 };
    const [{ x, y }, stride] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    pick(start.x + x * stride, start.y + y * stride);
  };

  // A notebook turns the places in a text into links. So a key has each text replaced, never edited.
  const said = pointed?.pixel?.facts ?? "Which line drew this? Click a pixel to find out.";
  return (
    <div class="drawn" role="group" aria-label="The drawing so far">
      <div class="scene" style={`--shape: ${whole.width / whole.height}`}>
        <canvas
          ref={canvas}
          width={CANVAS_WIDTH}
          height={Math.round((CANVAS_WIDTH * whole.height) / whole.width)}
          tabIndex={0}
          role="application"
          aria-label={`The drawing, with ${painted.length} of its ${strokes.length} marks. Arrow keys choose a pixel, ten at a time with Shift.`}
          onClick={onClick}
          onKeyDown={onKeyDown}
        />
        {pointed?.pixel && <i class="pointer" style={shareOf(pointed.pixel, view)} />}
      </div>
      <div>
        <p class="pixel" role="status">
          <span key={said}>{said}</span>
        </p>
        <Troubles drawing={drawing} strokes={strokes} onChoose={choose} />
        <div class="facts-of-mark">
          {stroke && fate && (
            <StrokeFacts
              key={lastCallOf(stroke)}
              drawing={drawing}
              stroke={stroke}
              fate={fate}
              files={files}
            />
          )}
        </div>
      </div>
    </div>
  );
}
