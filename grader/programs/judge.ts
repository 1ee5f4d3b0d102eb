// Decides whether a program did what one run asks.
import { NOT_STARTED } from "../compile/translation";
import { firstDifference } from "./compare";
import type { Difference } from "./compare";
import type { Run } from "./load-run";
import type { Outcome } from "./session";
import type { Forgiven } from "./settings";

export type Flaw =
  /** It waits for input that is not there; it prints without end; it crashed, or met a limit. */
  | { kind: "waits" | "flood" | "stopped"; difference?: Difference }
  | { kind: "output"; difference: Difference }
  | { kind: "status"; status: number }
  | { kind: "file"; name: string; text: string | undefined; difference?: Difference };

/** What Node ends with after an error that nothing catches. */
const CRASH_STATUS = 1;

/** Errors that nobody throws on purpose, to refuse an input. */
const SLIP = new RegExp(`^(Error: ${NOT_STARTED}|ReferenceError|SyntaxError)`);

/** Whether it asked for a line that is not there, and could not do without. */
export function isStuck({ starved, ending }: Outcome): boolean {
  return starved?.reading === "waits" || (starved?.reading === "asks" && ending.kind !== "exit");
}

/** @returns undefined if it did not end in a way that a run may ask for */
export function statusOf({ ending }: Outcome): number | undefined {
  if (ending.kind === "exit") return ending.status;
  if (ending.kind !== "crash") return undefined;
  return SLIP.test(ending.message) ? undefined : CRASH_STATUS;
}

/** A run may end at a question, as when a bad answer must be asked for again. Its .out then ends with that question. */
function endsAtQuestion(run: Run, { starved, output }: Outcome, forgiven?: Forgiven): boolean {
  if (!starved || (starved.reading !== "asks" && starved.reading !== "waits")) return false;
  const shown = output.slice(0, starved.at);
  const isAsking = run.waits || /\S[ \t]*$/.test(shown.slice(-1000));
  return isAsking && run.exit === 0 && !firstDifference(run.output ?? "", shown, forgiven);
}

function flawInFiles(run: Run, { ending }: Outcome, forgiven?: Forgiven): Flaw | undefined {
  for (const [name, expected] of Object.entries(run.written)) {
    const text = "files" in ending ? ending.files[name] : undefined;
    if (typeof text !== "string") return { kind: "file", name, text: undefined };
    const difference = firstDifference(expected, text, forgiven);
    if (difference) return { kind: "file", name, text, difference };
  }
  return undefined;
}

/** @returns undefined if it passes */
export function flawOf(run: Run, outcome: Outcome, forgiven?: Forgiven): Flaw | undefined {
  const { ending, starved, output, pieces } = outcome;
  if (endsAtQuestion(run, outcome, forgiven)) return flawInFiles(run, outcome, forgiven);
  const breaks = new Set(pieces.filter(({ kind }) => kind === "typed").map(({ at }) => at));
  const differenceIn = (text: string): Difference | undefined =>
    firstDifference(run.output ?? "", text, forgiven, breaks);
  // A program that was cut short has not left the rest out.
  const early = (text: string): Difference | undefined => {
    const difference = differenceIn(text);
    return difference && difference.ends.got > difference.got ? difference : undefined;
  };
  if (isStuck(outcome)) return { kind: "waits", difference: early(output.slice(0, starved?.at)) };
  if (ending.kind === "flood") return { kind: "flood", difference: early(output) };
  const status = statusOf(outcome);
  if (status === undefined || (ending.kind === "crash" && run.exit !== CRASH_STATUS))
    return { kind: "stopped" };
  const difference = differenceIn(output);
  if (difference && ending.kind === "crash") return { kind: "stopped" };
  if (difference && starved?.reading === "listens" && !early(output)) return { kind: "waits" };
  if (difference) return { kind: "output", difference };
  return status === run.exit ? flawInFiles(run, outcome, forgiven) : { kind: "status", status };
}
