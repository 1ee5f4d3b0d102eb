// Makes a trace of what a run told, within a size.
import { printable, shortened } from "../base/words";
import { MAX_TRACED_CALLS } from "../canvas/recording";
import { cutAround } from "./cut";
import type { RunNotes, ToldCanvas, ToldStep } from "./notes";
import { packed } from "./packing";
import { storyOf } from "./story";
import type { Place, Step, Trace } from "./trace";

export interface Framing extends Pick<Trace, "suspect" | "rest"> {
  textOf(file: string): string;
  /** The step that matters most, by its index in the run. A long run keeps the steps around it. */
  focus: number;
  /** Chooses the step to show first. */
  opening(steps: Step[]): number;
  mostSteps: number;
  /** In characters, once it is packed. */
  mostSize: number;
}

/** A file up to this long is there whole. Of a longer one, there are these many lines around each that ran. */
const [SHORT_FILE, AROUND] = [120, 12];
const MAX_LINE_LENGTH = 300;
const FEWEST_STEPS = 20;
const MAX_JSON_LENGTH = 4_000_000;

function filesOf(places: Place[], textOf: Framing["textOf"]): Trace["files"] {
  const entries = [...new Set(places.map(({ file }) => file))].map((file) => {
    const lines = textOf(file)
      .trimEnd()
      .split(/\r\n|[\n\r\u2028\u2029]/);
    const ran = [...new Set(places.flatMap((place) => (place.file === file ? place.line : [])))];
    const isKept = (number: number): boolean =>
      lines.length <= SHORT_FILE || ran.some((line) => Math.abs(line - number) <= AROUND);
    const kept = lines.flatMap((text, index) =>
      isKept(index + 1) ? [[index + 1, printable(shortened(text, MAX_LINE_LENGTH))] as const] : [],
    );
    return [file, Object.fromEntries(kept)] as const;
  });
  return Object.fromEntries(entries);
}

function drawingOf(canvas: ToldCanvas | undefined): Trace["drawing"] {
  if (!canvas) return undefined;
  const { width, height, calls } = canvas;
  if (calls.length > MAX_TRACED_CALLS) return "too-large";
  const places = calls.map(({ sites }) => sites.map(({ file, line }) => ({ file, line })));
  return { width, height, calls: calls.map(({ call }) => call), places };
}

function traceOf(
  told: ToldStep[],
  { printed, typed }: RunNotes,
  drawing: Trace["drawing"],
  framing: Framing,
): Trace {
  const steps = storyOf(told);
  const { suspect, rest } = framing;
  const places = [
    ...steps.flatMap(({ frames }) => frames),
    ...(typeof drawing === "object" ? drawing.places.flat() : []),
    ...(suspect ? [suspect] : []),
  ];
  const files = filesOf(places, (file) => framing.textOf(file));
  return {
    steps,
    opensAt: Math.max(0, framing.opening(steps)),
    suspect,
    rest,
    files,
    printed,
    typed,
    drawing,
  };
}

/** @returns the packed trace, or undefined if there are no steps, or too few would fit */
export function assembled(notes: RunNotes, framing: Framing): string | undefined {
  if (notes.isSpoiled) return undefined;
  const focus = notes.steps.findIndex(({ index }) => index >= framing.focus);
  const whole = drawingOf(notes.drawn);
  for (const drawing of typeof whole === "object" ? [whole, "too-large" as const] : [whole]) {
    for (let most = framing.mostSteps; most >= FEWEST_STEPS; most = Math.floor(most / 2)) {
      const trace = traceOf(cutAround(notes.steps, focus, most), notes, drawing, framing);
      if (trace.steps.length === 0) return undefined;
      const text = JSON.stringify(trace).length > MAX_JSON_LENGTH ? undefined : packed(trace);
      if (text && text.length <= framing.mostSize) return text;
    }
  }
  return undefined;
}
