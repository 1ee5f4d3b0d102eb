// Puts a failed run into the words of any other check.
import { printable, shortened } from "../base/words";
import type { CheckVerdict } from "../checks/verdict";
import type { CompiledHandIn } from "../compile/translation";
import type { Feedback } from "../result";
import { faultFrom, placesIn, withoutInputs } from "../sandbox/fault";
import type { Fault } from "../sandbox/fault";
import { differenceFacts, markedPlace, slipIn } from "./difference-facts";
import type { Flaw } from "./judge";
import type { Run } from "./load-run";
import { abridged, screenOf } from "./screen";
import type { Ending, Outcome } from "./session";

export interface FailedRun {
  run: Run;
  outcome: Outcome;
  flaw: Flaw;
}

/** These say nothing of a run's input, so a hidden one may have them too. */
export const ENDLESS: Record<"waits" | "flood", Required<Pick<Feedback, "problem" | "hint">>> = {
  waits: {
    problem: "The program waits for more input than there is.",
    hint: "Does it ask once too often, or miss the line at which it should stop?",
  },
  flood: {
    problem: "The program prints without end, or far more than it should, so it was stopped.",
    hint: "Look for a loop that never ends: does each round bring its condition closer to being false?",
  },
};

const TICKING = "A timer keeps it going. Is there a setInterval that clearInterval never stops?";
const GOT_NULL = "The program asked for a line after the last one, and got none.";
const WRONG_STREAM =
  "What console.error and console.warn print goes to standard error, which does not count. Use console.log.";

/** As a person would type it. */
export function commandOf(program: string, args: string[]): string {
  const quoted = args.map((arg) => (/^[\w@%+=:,./-]+$/.test(arg) ? arg : JSON.stringify(arg)));
  return printable(shortened(["node", program, ...quoted].join(" "), 200));
}

/** @returns undefined unless it crashed, or met a limit */
export function faultOfEnding(ending: Ending, compiled: CompiledHandIn): Fault | undefined {
  const program = compiled.assignment.program as string;
  if (ending.kind === "halt")
    return { ...faultFrom(ending, program, compiled), ...(ending.isTicking && { hint: TICKING }) };
  return ending.kind === "crash" ? faultFrom({ thrown: ending }, program, compiled) : undefined;
}

function placeIn(stack: string | undefined, compiled: CompiledHandIn): Feedback {
  const { assignment, translation } = compiled;
  return placesIn(stack ?? "", translation.modules).at(0) ?? { file: assignment.program };
}

function outputProblem({ output }: Outcome, expected: string, markAt: number): string {
  if (output.trim() === "") return "The program printed nothing.";
  if (markAt < 0) return "The output ends too soon.";
  const isLonger = expected.trim().length <= output.slice(0, markAt).trim().length;
  return isLonger && output.startsWith(expected.trimEnd())
    ? "The output goes on after it should have ended."
    : "The output is not as expected.";
}

/** The two texts that differ. */
function textsOf({ run, outcome, flaw }: FailedRun): [expected: string, got: string] {
  if (flaw.kind === "file") return [run.written[flaw.name], flaw.text ?? ""];
  const end = flaw.kind === "waits" ? outcome.starved?.at : undefined;
  return [run.output ?? "", outcome.output.slice(0, end)];
}

function wordsFor(failed: FailedRun, markAt: number, compiled: CompiledHandIn): Feedback {
  const { run, outcome, flaw } = failed;
  const { pieces, starved, ending } = outcome;
  const [expected, got] = textsOf(failed);
  const whole = placeIn(undefined, compiled);
  if (flaw.kind === "waits") return { ...ENDLESS.waits, ...placeIn(starved?.stack, compiled) };
  if (flaw.kind === "status")
    return {
      ...whole,
      problem: `The output is right, but the program ended with the exit status ${flaw.status}, and should end with ${run.exit}.`,
      hint: `process.exit(${run.exit}) ends a program with that status.`,
    };
  if (!flaw.difference || flaw.kind === "flood")
    return flaw.kind === "file"
      ? { ...whole, problem: `The program did not write the file ${printable(flaw.name)}.` }
      : { ...ENDLESS.flood, ...placeIn("stack" in ending ? ending.stack : "", compiled) };
  const slip = slipIn(expected, got, flaw.difference, compiled.assignment.forgive);
  if (flaw.kind === "file")
    return {
      ...whole,
      problem: `The file ${printable(flaw.name)} is not as expected.`,
      hint: slip,
    };
  const [lacking] = expected.slice(flaw.difference.expected).trim().split("\n");
  const isMisdirected =
    lacking !== "" && pieces.some(({ kind, text }) => kind === "error" && text.trim() === lacking);
  const gotNull = starved?.reading === "asks" && starved.at <= flaw.difference.ends.got;
  const starvedHint = gotNull ? GOT_NULL : undefined;
  const printer = pieces.findLast(({ kind, at }) => kind === "printed" && at <= markAt);
  return {
    problem: outputProblem(outcome, expected, markAt),
    hint: slip ?? (isMisdirected ? WRONG_STREAM : starvedHint),
    ...placeIn(printer?.stack, compiled),
  };
}

/** The command, the screen, and the lines that differ. */
function factsFor(failed: FailedRun, markAt: number, program: string): Feedback {
  const { run, outcome, flaw } = failed;
  const { pieces } = outcome;
  const { marks, ...lines } =
    "difference" in flaw && flaw.difference
      ? differenceFacts(...textsOf(failed), flaw.difference)
      : { marks: undefined };
  const end = pieces.findIndex(({ kind }) => kind === "ended");
  // A person would still be looking at the question. And the end of the input is news only to a program that asks.
  const isAsking = outcome.starved?.reading === "asks";
  const seen =
    flaw.kind === "waits"
      ? pieces.slice(0, end + 1)
      : pieces.filter(({ kind }) => kind !== "ended" || isAsking);
  const given = Object.keys(run.given).map(printable);
  return {
    ...lines,
    called: commandOf(program, run.args),
    dialogue: {
      screen: abridged(screenOf(seen, markAt)),
      marks,
      ...(given.length > 0 && { files: given.slice(0, 10) }),
    },
  };
}

export function verdictOnRun(
  { id, hidden }: { id: string; hidden: boolean },
  failed: FailedRun,
  compiled: CompiledHandIn,
): CheckVerdict {
  const { flaw, outcome } = failed;
  const file = compiled.assignment.program as string;
  const fault = flaw.kind === "stopped" ? faultOfEnding(outcome.ending, compiled) : undefined;
  // A program chooses its output, its exit status and its files, and could put a hidden input in any.
  if (hidden) {
    if (fault) return { id, passed: false, fault: withoutInputs(fault, compiled.translation) };
    const words = flaw.kind === "waits" || flaw.kind === "flood" ? ENDLESS[flaw.kind] : {};
    return { id, passed: false, feedback: { ...words, file } };
  }
  const isOfOutput = flaw.kind !== "file" && "difference" in flaw;
  const markAt =
    isOfOutput && flaw.difference ? markedPlace(...textsOf(failed), flaw.difference) : -1;
  const facts = factsFor(failed, markAt, file);
  return fault
    ? { id, passed: false, fault: { ...fault, ...facts } }
    : { id, passed: false, feedback: { ...wordsFor(failed, markAt, compiled), ...facts } };
}
