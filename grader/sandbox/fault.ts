// Puts what went wrong inside the sandbox into words for the student.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { printable, shortened } from "../base/words";
import { NEGATIVE_RADIUS } from "../canvas/recording";
import { memberAt, NOT_STARTED, memberInWords } from "../compile/translation";
import type { CompiledHandIn, Module, Translation } from "../compile/translation";
import { memoryFor } from "../course/allowance";
import { inMegabytes, LIMITS } from "../limits";
import { SCRIPT_PREFIX } from "../pages/protocol";
import type { Feedback } from "../result";
import type { Thrown } from "./guest/protocol";
import type { Halt } from "./sandbox";

/** A check used up its processor time, in its calls or in painting. */
export type Overrun = "time" | "drawing";

/** Student code gave no answer at all. */
export interface Fault extends Feedback {
  kind: "not-started" | "missing" | "threw" | "halted";
  /** The member, or else the file, to blame. */
  member: string;
  problem: string;
  /** The limit that stopped it, if one did. */
  halt?: Halt | Overrun;
  /** Whether a member that is not started has code of the student's beside the stub's line. */
  isBegun?: boolean;
  /** Whether the stack showed where it was stopped. */
  isLocated?: boolean;
  /** The same for two faults that have one cause, such as the line that threw. It is never shown. */
  origin?: string;
}

export class FaultError extends Error {
  public constructor(public readonly fault: Fault) {
    super(fault.problem);
  }
}

const MAX_FRAMES = 20;
/** Stands for the assignment's limit. */
const MEMORY = "<memory>";
const ENDLESS =
  "Look for a loop that never ends: does each round bring its condition closer to being false?";

const RECURSION =
  "A method that calls itself needs a case in which it stops. Did you mean a field of the same name?";

const HALTS: Record<Halt | Overrun, [problem: string, hint: string]> = {
  "fuel": ["did not finish", ENDLESS],
  "time": ["did not finish", ENDLESS],
  "memory": [
    `used more than ${MEMORY} of memory`,
    "Is there an array or a string that grows without end?",
  ],
  "stack": ["did not finish: its calls went too deep", RECURSION],
  "host-stack": [
    "did not finish: its calls went too deep here. The final grade has room for 20,000 calls inside each other, which is more",
    RECURSION,
  ],
  "canvas": [
    `did not finish: it made more than ${LIMITS.canvasCalls.toLocaleString("en")} canvas calls`,
    ENDLESS,
  ],
  "size": [
    "gave an answer that is far too large",
    "Is there an array or a string that grows without end?",
  ],
  "drawing": [
    "drew more than can be painted in time",
    "Look for a loop that draws the same shapes again and again, or a path that is never begun afresh.",
  ],
};

const ERROR_HINTS: [pattern: RegExp, hint: string][] = [
  [
    new RegExp(NEGATIVE_RADIUS),
    "Work out each radius by hand for this call. Which one falls below 0, and why? If a loop draws them, how many times does it run?",
  ],
  [
    /of (undefined|null)/,
    "Something on this line has no value. Is a field not set yet, or is an index past the end of its array?",
  ],
  [
    /is not (defined|initialized)/,
    'Check the spelling, and that the name is declared above the line that uses it. A field needs "this." before it.',
  ],
  [
    /not a (function|constructor)/,
    "Check the spelling of what this line calls, and that it is exported and imported under that name.",
  ],
  [
    /is read-only|not extensible/,
    "This line changes something that cannot be changed. JavaScript's own methods, and Object.prototype, are locked; write a function of your own instead.",
  ],
  [/^SyntaxError/, "Fix the compiler's errors first."],
];

/** Decoding a map takes as long as its file is, and a file of many tests is asked once for each. */
const decodedMaps = new WeakMap<Module, TraceMap>();

function areOfTests(modules: Module[]): boolean {
  const own = modules.filter(({ map }) => map);
  return own.length > 0 && own.every(({ name }) => name.startsWith("<"));
}

/** The places in a stack trace that are the student's own, from the inside out. */
export function placesIn(stack: string, modules: Module[]): { file: string; line: number }[] {
  return stack.split("\n", MAX_FRAMES).flatMap((frame) => {
    const [, place = "", line, column] = /^\s*at (.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    const script = place.split(SCRIPT_PREFIX).at(1);
    if (script && !areOfTests(modules)) return [{ file: script, line: Number(line) }];
    const module = modules.find(
      ({ name, map }) => map && (place === name || place.endsWith(` (${name}`)),
    );
    if (!module?.map || Number(line) < 1) return [];
    const map = decodedMaps.get(module) ?? new TraceMap(module.map);
    decodedMaps.set(module, map);
    const position = { line: Number(line), column: Math.max(0, Number(column) - 1) };
    const original =
      originalPositionFor(map, position).line ??
      originalPositionFor(map, { ...position, bias: -1 }).line;
    return original === null ? [] : [{ file: module.name, line: original }];
  });
}

function originOf({ file, line }: { file: string; line: number }): string {
  return `${file}:${line}`;
}

/** Where a member is written, or should be. */
export function placeOf(
  name: string,
  { members, modules }: Translation,
): Pick<Feedback, "file" | "line"> {
  const member = members.find((candidate) => candidate.name === name);
  const file = modules.find((module) => module.name === name && module.map)?.name;
  return { file: member?.file ?? file, line: member?.lines?.[0] };
}

export function missingFault({ file, member, isDefault }: NonNullable<Thrown["missing"]>): Fault {
  if (member === undefined)
    return { kind: "missing", member: file, file, problem: `${file} is missing from the hand-in.` };
  const [owner, method] = member.split(".");
  if (method) {
    return {
      kind: "missing",
      member,
      file,
      problem: `${owner} has no method called ${method}.`,
      hint: "Check its spelling against the handout; capital letters matter. It must not be static.",
    };
  }
  const hint = isDefault
    ? 'It has a default export. Remove the word "default", and import it with braces.'
    : 'Check its spelling, and begin its declaration with "export".';
  return { kind: "missing", member, file, problem: `${file} does not export ${member}.`, hint };
}

export function haltFault(
  halt: Halt | Overrun,
  member: string,
  { assignment, translation }: CompiledHandIn,
): Fault {
  const [words, hint] = HALTS[halt];
  const problem = words.replace(MEMORY, inMegabytes(memoryFor(assignment)));
  return {
    kind: "halted",
    member,
    hint,
    halt,
    problem: `${memberInWords(member)} ${problem}.`,
    ...placeOf(member, translation),
  };
}

/** @param called the member that the check called, to blame where the stack does not say better */
export function faultFrom(
  answer: { halt: Halt; stack: string } | { thrown: Thrown },
  called: string,
  compiled: CompiledHandIn,
): Fault {
  const { translation } = compiled;
  const places = placesIn(
    "halt" in answer ? answer.stack : answer.thrown.stack,
    translation.modules,
  );
  // An endless loop is stopped anywhere, often in a sound method that it calls. A constructor called without `new` is not at fault either.
  const place =
    "halt" in answer
      ? (places.find(
          ({ file, line }) =>
            answer.halt === "fuel" && memberAt(translation.members, file, line)?.hasOpenLoop,
        ) ?? places.at(0))
      : places.at(answer.thrown.message.includes("invoked with 'new'") ? 1 : 0);
  const culprit = place && memberAt(translation.members, place.file, place.line);
  // Where no member is known, a file is named, and the stack knows best which.
  const isFile = Object.hasOwn(compiled.assignment.files, called);
  const member = culprit?.name ?? (isFile && place ? place.file : called);
  const isMember = translation.members.some(({ name }) => name === member);
  if ("halt" in answer)
    return {
      ...haltFault(answer.halt, member, compiled),
      ...place,
      isLocated: culprit !== undefined,
      // A loop is stopped at any of its lines, so only outside the starter's members must the line do.
      origin: place && !culprit && !isMember ? originOf(place) : undefined,
    };
  const { message, missing, loading } = answer.thrown;
  const isAsked = ({ file, member: lacked }: NonNullable<Thrown["missing"]>): boolean =>
    lacked
      ? translation.members.some((each) => each.file === file && each.name.startsWith(lacked))
      : Object.hasOwn(compiled.assignment.files, file);
  if (missing && isAsked(missing)) return missingFault(missing);
  const where = { ...placeOf(member, translation), ...place };
  if (message.startsWith(`Error: ${NOT_STARTED}`)) {
    const problem = culprit?.isWritten
      ? `${memberInWords(member)} still has the starter's "${NOT_STARTED}" line. Delete that line when you are ready.`
      : `${memberInWords(member)} is not started.`;
    return { kind: "not-started", member, problem, isBegun: culprit?.isWritten, ...where };
  }
  const error = printable(shortened(message, 300));
  const hint = ERROR_HINTS.find(([pattern]) => pattern.test(error))?.[1];
  const broken = translation.modules.find(({ name }) => name === loading)?.name;
  return broken
    ? {
        kind: "threw",
        member: broken,
        problem: `${broken} stopped while it was loading, with ${error}`,
        hint,
        file: broken,
        origin: broken,
        ...place,
      }
    : {
        kind: "threw",
        member,
        problem: `${memberInWords(member)} stopped with ${error}`,
        hint,
        ...where,
        origin: place && originOf(place),
      };
}

/** Student code chooses its error's text and stack, and could put a hidden input in either. */
export function withoutInputs(fault: Fault, translation: Translation): Fault {
  const { kind, member, isBegun } = fault;
  if (kind === "not-started") return { kind, member, isBegun, problem: fault.problem };
  const problem = kind === "threw" ? `${member} stopped with an error.` : fault.problem;
  return {
    kind,
    member,
    problem,
    origin: fault.origin,
    halt: fault.halt,
    hint: kind === "threw" ? undefined : fault.hint,
    ...placeOf(member, translation),
  };
}
