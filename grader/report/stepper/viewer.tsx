// "Step through it": a run, one line at a time, forwards and backwards. This runs in a page.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Step, Trace } from "../../trace/trace";
import { CallsPane } from "./calls-pane";
import { CodePane, ownCodeOf, Seen } from "./code-pane";
import { DrawingPane } from "./drawing/drawing-pane";
import { KEYS, MOVES, toCanvasCall, toLine } from "./moves";
import type { Move } from "./moves";
import { Words } from "./words";

const PRINTED_LINES = 6;

interface ViewerProps {
  trace: Trace;
  /** Whether it takes the keyboard at once, as it should when a button has opened it. */
  takesFocus?: boolean;
  onClose?(): void;
}

function Printed({ trace, step }: { trace: Trace; step: Step }): VNode {
  const [from, to] = step.prints;
  const first = Math.max(0, Math.min(from, to - PRINTED_LINES));
  const lines = trace.printed.slice(first, to);
  return (
    <div role="group" aria-label="Printed so far">
      <div class="caption">Printed so far{first > 0 && ` (after ${first} earlier lines)`}</div>
      <div class="printed code">
        {lines.map((line, at) => (
          <div>
            {trace.typed?.includes(first + at) && <i class="quiet">typed: </i>}
            {first + at >= from ? <ins>{line}</ins> : line}
            {"\n"}
          </div>
        ))}
      </div>
    </div>
  );
}

function Help({ trace }: { trace: Trace }): VNode {
  return (
    <p class="keys quiet">
      <kbd>←</kbd> <kbd>→</kbd> take a step. <kbd>↑</kbd> <kbd>↓</kbd> jump over calls.{" "}
      <kbd>Page Up</kbd> <kbd>Page Down</kbd> find this line's other runs.{" "}
      {trace.suspect && [<kbd>S</kbd>, " finds the suspected line. "]}Click a line to go there.
    </p>
  );
}

export function Viewer({ trace, takesFocus, onClose }: ViewerProps): VNode {
  const { steps, drawing, suspect } = trace;
  const [index, setIndex] = useState(trace.opensAt);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(
    () => void (takesFocus && slider.current?.focus({ preventScroll: true })),
    [takesFocus],
  );
  const step = steps[index];
  const go = (move: Move): Step => {
    setIndex(move(trace, index));
    return steps[move(trace, index)];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key === "S" ? "s" : event.key;
    const move = KEYS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The page around it has keys of its own.
    if (move || ["Escape", "Enter", " "].includes(key)) event.stopPropagation();
    if (key === "Escape") onClose?.();
    if (!move) return;
    event.preventDefault();
    // Keys may come faster than the page is drawn.
    setIndex((now) => move(trace, now));
  };
  // A button that is disabled would drop the focus.
  const button = (text: string, move: Move, className?: string): VNode => (
    <button class={className} aria-disabled={move(trace, index) === index} onClick={() => go(move)}>
      {text}
    </button>
  );
  const position = `Step ${index + 1} of ${steps.length}`;
  const isSuspected = step.file === suspect?.file && step.line === suspect.line;
  return (
    <div
      class="stepper"
      role="group"
      aria-label="Step through it"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="controls">
        {button("Start", MOVES.first)}
        {button("Back", MOVES.back, "back")}
        {button("Next", MOVES.next, "next")}
        {button("End", MOVES.last)}
        <input
          ref={slider}
          type="range"
          min={1}
          max={steps.length}
          value={index + 1}
          aria-label="Step"
          aria-valuetext={position}
          onInput={({ currentTarget }) => setIndex(currentTarget.valueAsNumber - 1)}
        />
        <span class="position">{position}</span>
        {suspect && button("Suspected line", MOVES.opening)}
      </div>
      <div class={`said is-${step.kind}`} role="status">
        <span key={index}>
          <Words trace={trace} index={index} />
          {isSuspected && <span class="flag">This is the suspected line.</span>}
          <span class="spoken">
            {` Line ${step.line}: ${ownCodeOf(trace, step)} `}
            <Seen trace={trace} step={step} />
          </span>
        </span>
      </div>
      <div class="panes">
        <CodePane trace={trace} step={step} goToLine={(line) => go(toLine(line))} />
        {!trace.lacksValues && <CallsPane step={step} />}
      </div>
      {trace.printed.length > 0 && <Printed trace={trace} step={step} />}
      {drawing === "too-large" && <p class="quiet">The drawing has too many parts to show here.</p>}
      {typeof drawing === "object" && (
        <DrawingPane
          drawing={drawing}
          files={trace.files}
          step={step}
          goToCall={(call) => go(toCanvasCall(call))}
        />
      )}
      <Help trace={trace} />
    </div>
  );
}
