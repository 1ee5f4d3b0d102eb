// From the path of a failing run, decides which of its steps to record in full.
import { cutAround, spansOf } from "./cut";
import { namedCalls } from "./failing-calls";
import type { NamedCall } from "./failing-calls";
import type { Failure, Site } from "./protocol";
import type { TracedRun } from "./recorder";
import type { Place, Span, Trace } from "./trace";

export interface Plan extends Pick<Trace, "rest"> {
  spans: Span[];
  /** The step that matters most. */
  focus: number;
  canvas?: number;
}

export function isAt(site: Place & { lastLine: number; kind: string }, place?: Place): boolean {
  const isStatement = site.kind !== "call" && site.kind !== "back";
  return (
    isStatement &&
    site.file === place?.file &&
    site.line <= place.line &&
    place.line <= site.lastLine
  );
}

function callsOf({ notes: { calls, path }, callsUntilFailure }: TracedRun): NamedCall[] {
  return calls
    .slice(0, callsUntilFailure)
    .filter(({ span }) => span[0] < path.length)
    .map(({ span: [from, to], ...call }) => ({
      ...call,
      span: [from, Math.min(to, path.length)],
      name: path[from].owner ?? "",
    }));
}

function runsLine({ span }: NamedCall, path: Site[], place?: Place): boolean {
  return place !== undefined && path.slice(...span).some((site) => isAt(site, place));
}

/** The calls that the card is about, in order. */
function callsThatMatter(run: TracedRun, failure: Failure): NamedCall[] {
  const { path, canvases, isStopped } = run.notes;
  const calls = callsOf(run);
  if (failure.shows === "all") return calls;
  const drawn = new Set(canvases.get(run.verdict?.canvas ?? NaN)?.calls.map(({ index }) => index));
  const drew = calls.filter(({ span }) =>
    [...drawn].some((index) => span[0] <= index && index < span[1]),
  );
  // What throws, or never ends, is the last call of its run.
  const last = failure.kind === "wrong" && !isStopped ? drew.at(-1) : calls.at(-1);
  const named = failure.shows === "named" ? namedCalls(calls, failure, last) : [];
  const functions = calls.filter(({ name }) => name !== "");
  const known = named.length + drew.length > 0 ? named : functions;
  const chosen = new Set([...known, ...drew, ...(last ? [last] : [])]);
  if (chosen.size === 0) return calls;
  const end = calls.findLastIndex((call) => chosen.has(call));
  const isSuspected = (call: NamedCall): boolean => runsLine(call, path, failure.suspect);
  const cause = [...chosen].some(isSuspected)
    ? undefined
    : calls.slice(0, end).findLast(isSuspected);
  return calls.filter((call) => chosen.has(call) || call === cause);
}

export function planFor(run: TracedRun, failure: Failure, mostSteps: number): Plan | undefined {
  const { path, canvases } = run.notes;
  const calls = callsThatMatter(run, failure);
  const last = calls.at(-1);
  if (!last) return undefined;
  const isChosen = new Uint8Array(path.length);
  for (const { span } of calls) isChosen.fill(1, ...span);
  const all = [...isChosen.keys()].filter((index) => isChosen[index]);
  const isSuspected = (index: number): boolean => isAt(path[index], failure.suspect);
  const drewOn = ([, { calls: drawn }]: [number, { calls: { index: number }[] }]): boolean =>
    drawn.some(({ index }) => isChosen[index]);
  const canvas = run.verdict?.canvas ?? [...canvases].findLast(drewOn)?.[0];
  const start = all.indexOf(last.span[0]);

  if (failure.kind === "halted") {
    // An endless run has no end to show, and its first rounds say why.
    const kept = cutAround(all.slice(0, start + mostSteps / 2), start, mostSteps);
    const focus = kept.find((index) => index >= last.span[0] && isSuspected(index)) ?? last.span[0];
    return { spans: spansOf(kept), focus, canvas, rest: "unfinished" };
  }
  const isAtTop =
    path[last.span[0]].owner === "" && !["throw", "end"].includes(path[last.span[1] - 1].kind);
  const rest = failure.kind === "threw" && isAtTop ? "error" : undefined;
  const suspected = all.findLastIndex(isSuspected);
  const focus = suspected < 0 ? start : suspected;
  return {
    spans: spansOf(cutAround(all, focus, mostSteps)),
    focus: all[focus],
    canvas,
    rest,
  };
}
