// What a step does, in a sentence or two.
import type { ComponentChildren, VNode } from "preact";
import { asCode, counted, shortened } from "../../base/words";
import type { Step, Trace, Value } from "../../trace/trace";
import { textOf } from "../../trace/values";
import { callText } from "./drawing/strokes";
import { changesOf, movedItem } from "./seen";
import type { Change } from "./seen";

type Words = ComponentChildren[];

const MAX_VALUE_LENGTH = 70;
const MOST_CHANGES = 3;

const RESTS: Record<NonNullable<Trace["rest"]>, string> = {
  "error": "The run stops here, with the error that the card names.",
  "left-out": "The later steps are left out.",
  "unfinished": "The run went on for very long after this, and the later steps are left out.",
};

function code(value: Value): VNode {
  return <code>{shortened(textOf(value), MAX_VALUE_LENGTH)}</code>;
}

function listOf(items: Words[]): Words {
  const jointAt = (index: number): string => (index < items.length - 1 ? ", " : " and ");
  return items.flatMap((item, index) => (index === 0 ? item : [jointAt(index), ...item]));
}

/** Such as "Dart.toss", or "the function given to map". */
function nameOf({ frames: [{ name, file }] }: Step, article: "the" | "The"): ComponentChildren {
  if (name === "") return code(file);
  return name.startsWith("(") ? `${article} ${name.slice(1, -1)}` : code(name);
}

function changeWords({ path, from, to }: Change): Words {
  const moved = movedItem(from, to);
  if (moved?.isAdded)
    return ["adds ", code(moved.item), " to ", code(path), `, at index ${moved.index}`];
  if (moved)
    return ["takes ", code(moved.item), " out of ", code(path), `, at index ${moved.index}`];
  const isShort = from !== undefined && typeof to === "string" && from !== "undefined";
  return isShort
    ? ["changes ", code(path), " from ", code(from), " to ", code(to)]
    : ["sets ", code(path), " to ", code(to)];
}

function canvasWords({ drawing }: Trace, { draws: [from, to] }: Step): Words {
  if (typeof drawing !== "object" || to - from > 1)
    return [`makes ${counted(to - from, "call")} on the canvas`];
  const call = drawing.calls[from];
  const [name, value] = call;
  if (!name.startsWith("=")) return ["does ", code(callText(call))];
  return [
    "sets ",
    code(`ctx.${name.slice(1)}`),
    ...(typeof value === "object" ? [] : [" to ", code(asCode(value))]),
  ];
}

function effectsOf(trace: Trace, index: number): Words[] {
  const [step, next] = [trace.steps[index], trace.steps.at(index + 1)];
  const changes = step.kind === "round" ? [] : changesOf(step);
  const effects = changes.slice(0, MOST_CHANGES).map(changeWords);
  if (changes.length > MOST_CHANGES)
    effects.push([`makes ${counted(changes.length - MOST_CHANGES, "more change")}`]);
  for (
    let line = step.prints[0];
    line < Math.min(step.prints[1], step.prints[0] + MOST_CHANGES);
    line++
  ) {
    const text = trace.printed[line].trim() === "" ? "an empty line" : code(trace.printed[line]);
    effects.push([trace.typed?.includes(line) ? "reads " : "prints ", text]);
  }
  if (step.draws[1] > step.draws[0]) effects.push(canvasWords(trace, step));
  const calls =
    next?.kind === "call" && !next.skipped && next.frames.at(1)?.id === step.frames[0].id;
  if (calls) effects.push(["calls ", nameOf(next, "the")]);
  return effects;
}

function conditionWords({ kind, code: condition = "", round }: Step): Words {
  const start = [code(condition), " is ", <b>{kind}</b>];
  if (round === undefined) return [...start, "."];
  if (kind === "true")
    return [
      ...start,
      round > 0 ? `, so round ${round} of the loop begins.` : ", so the loop goes on.",
    ];
  if (round === 1) return [...start, ", so the loop does not run at all."];
  return [
    ...start,
    `, so the loop ends${round > 0 ? ` after ${counted(round - 1, "round")}` : ""}.`,
  ];
}

function withValues(variables: Step["changes"]): Words {
  const given = variables.filter(([name]) => name !== "this");
  const each = given.map(([name, value]) => [code(name), " = ", code(value)]);
  return given.length > 0 ? [", with ", ...listOf(each), "."] : ["."];
}

/** What happens at a step, beside its effects. */
function eventOf(step: Step): Words {
  const { kind, round, value = "undefined", frames } = step;
  const name = nameOf(step, "The");
  switch (kind) {
    case "call":
      return [name, " is called", ...withValues(frames[0].variables)];
    case "round":
      return [
        round ? `Round ${round} of the loop begins` : "The loop goes on",
        ...withValues(step.changes),
      ];
    case "true":
    case "false":
      return conditionWords(step);
    case "return":
      return [name, " returns ", code(value), "."];
    case "end":
      return [
        name,
        frames[0].name.endsWith(".constructor") ? " ends." : " ends, and returns nothing.",
      ];
    case "throw":
      return [name, " stops with ", <code>{textOf(value)}</code>];
    case "back":
      return [
        `Back at line ${step.line}`,
        ...(step.value === undefined ? [] : [", with ", code(value)]),
        ".",
      ];
    case "line":
      return [];
  }
}

export function Words({ trace, index }: { trace: Trace; index: number }): VNode {
  const step = trace.steps[index];
  const [event, effects] = [eventOf(step), effectsOf(trace, index)];
  const part = step.code ? [code(step.code), ` on line ${step.line}`] : [`Line ${step.line}`];
  const doer = event.length > 0 ? [" The line"] : part;
  const isError = trace.steps.at(index + 1)?.kind === "throw" && step.kind === "line";
  const plain = event.length > 0 ? [] : [...part, isError ? " runs into an error." : " runs."];
  const rest = index === trace.steps.length - 1 && trace.rest;
  return (
    <>
      {step.skipped && <span class="quiet">(Some steps before this one are left out.) </span>}
      {event}
      {effects.length > 0 ? [...doer, " ", ...listOf(effects), "."] : plain}
      {rest && <span class="quiet"> {RESTS[rest]}</span>}
    </>
  );
}
