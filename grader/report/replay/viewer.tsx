// "Which line drew this?": a picture, replayed mark by mark. This runs in a page.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../canvas/recording";
import type { Replay } from "../../result";
import { FATES, pixelFacts, StepFacts } from "./facts";
import type { SourceLines } from "./facts";
import { drawScene, shareOf, viewOf } from "./scene";
import { boundsOf, fateOf, stepsAt, stepsOf } from "./steps";
import type { Step } from "./steps";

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

interface ViewerProps {
  replay: Replay;
  sourceLines: SourceLines;
}

interface TroublesProps {
  replay: Replay;
  steps: Step[];
  onChoose(index: number): void;
}

/** A button for each mark that nobody can see. */
function Troubles({ replay, steps, onChoose }: TroublesProps): VNode {
  const troubles = useMemo(
    () =>
      steps
        .slice(0, MOST_SEARCHED)
        .map((step, index) => ({ index, fate: fateOf(replay, step) }))
        .filter(({ fate }) => fate in FATES),
    [steps],
  );
  return (
    <p>
      {troubles.slice(0, MOST_FLAGGED).map(({ index, fate }) => [
        <button onClick={() => onChoose(index)}>
          Mark {index + 1}: {SHORT_FATES[fate]}
        </button>,
        " ",
      ])}
      {troubles.length > MOST_FLAGGED && `and ${troubles.length - MOST_FLAGGED} more`}
    </p>
  );
}

function StepByStep({ replay, steps, sourceLines }: ViewerProps & { steps: Step[] }): VNode {
  const last = steps.length - 1;
  // The step that is explained, and the last one that the picture holds.
  const [{ index, paintedTo }, setShown] = useState({ index: last, paintedTo: last });
  const [pixel, setPixel] = useState<Point & { facts: string }>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const step = steps[index];
  const fate = useMemo(() => fateOf(replay, step), [step]);
  const whole = viewOf(replay);
  const isUnseen = fate === "off-canvas" || fate === "never-inked";
  const view = isUnseen ? viewOf(replay, boundsOf(replay, step)) : whole;
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (ctx) drawScene(ctx, replay, steps.slice(0, paintedTo + 1), step, view);
  }, [step, paintedTo]);

  const show = (chosen: number): void => setShown({ index: chosen, paintedTo: chosen });
  const pick = (x: number, y: number): void => {
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(value)));
    const point = { x: within(x, replay.width), y: within(y, replay.height) };
    const touching = stepsAt(replay, steps, point);
    setPixel({ ...point, facts: pixelFacts(replay, steps, point, touching) });
    // The whole picture stays in view, so that the next pixel can be chosen from it.
    setShown({ index: touching.at(0) ?? last, paintedTo: last });
  };
  const onClick = ({ offsetX, offsetY, target }: MouseEvent): void => {
    const scale = view.width / (target as Element).clientWidth;
    pick(view.x + offsetX * scale, view.y + offsetY * scale);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const from = pixel ?? { x: replay.width / 2, y: replay.height / 2 };
    const [{ x, y }, stride] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    pick(from.x + x * stride, from.y + y * stride);
  };

  // A notebook turns the places in a text into links. So a key has each text replaced, never edited.
  const said = pixel?.facts ?? "Click a pixel to see which line painted it.";
  return (
    <div class="replay">
      <div>
        <div class="scene" style={`--shape: ${whole.width / whole.height}`}>
          <canvas
            ref={canvas}
            width={CANVAS_WIDTH}
            height={Math.round((CANVAS_WIDTH * whole.height) / whole.width)}
            tabIndex={0}
            role="application"
            aria-label="The picture. Arrow keys choose a pixel, ten at a time with Shift."
            onClick={onClick}
            onKeyDown={onKeyDown}
          />
          {pixel && <i class="pointer" style={shareOf(pixel, view)} />}
        </div>
        <label>
          <input
            type="range"
            min={1}
            max={steps.length}
            value={index + 1}
            aria-label="Mark"
            onInput={({ currentTarget }) => show(currentTarget.valueAsNumber - 1)}
          />
          <output>{`Mark ${index + 1} of ${steps.length}`}</output>
        </label>
        <p class="pixel" role="status">
          <span key={said}>{said}</span>
        </p>
      </div>
      <div>
        <div class="facts-of-step" aria-live="polite">
          <StepFacts
            key={index}
            replay={replay}
            step={step}
            fate={fate}
            sourceLines={sourceLines}
          />
        </div>
        <Troubles replay={replay} steps={steps} onChoose={show} />
      </div>
    </div>
  );
}

export function Viewer(props: ViewerProps): VNode {
  const steps = useMemo(() => stepsOf(props.replay), [props.replay]);
  if (steps.length > 0) return <StepByStep {...props} steps={steps} />;
  return <p class="replay">Nothing was drawn, or even planned.</p>;
}
