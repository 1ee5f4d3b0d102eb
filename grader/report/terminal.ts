import picocolors from "picocolors";
import { counted, printable } from "../base/words";
import { stopsAtCompiling } from "../result";
import type { CheckResult, Feedback, Graded, StepResult } from "../result";
import { factsOf, placeText, pointerOf } from "../score/feedback-text";
import {
  breakdown,
  categoryTitle,
  caveats,
  compileHeading,
  hasStyle,
  hasUntoldCrash,
  outlineStep,
  outOf,
  UNTIL_IT_COMPILES,
} from "./outline";

export interface TerminalOptions {
  colour: boolean;
  /** Shows only the first thing that is wrong, as --watch does. */
  brief?: boolean;
}

type Colours = ReturnType<typeof picocolors.createColors>;

const WIDTH = 100;
const MAX_COMPILE_ERRORS = 5;
const MAX_FINDINGS_PER_CATEGORY = 5;

/** Every piece of text passes through here, since any of it may quote the student. */
function wrapped(text: string, indent: number, firstLine: string = ""): string[] {
  const lines = printable(text)
    .split("\n")
    .flatMap(
      (line) => line.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, "g")) ?? [""],
    );
  return lines.map((line, index) => (index === 0 ? firstLine : "").padEnd(indent) + line);
}

/** For a program's output, in which every space counts. */
function unwrapped(text: string, indent: number, firstLine: string): string[] {
  const lines = printable(text).split("\n");
  return lines.map((line, index) => (index === 0 ? firstLine : "").padEnd(indent) + line);
}

function pointerLines(feedback: Feedback, colours: Colours, lesson?: string): string[] {
  const pointer = pointerOf(feedback);
  if (!pointer) return [];
  const { heading, source, sentences } = pointer;
  if (!feedback.suspect)
    return wrapped(lesson ? heading.replace(/\.$/, ` (lesson ${lesson}).`) : heading, 6).map(
      (line) => colours.dim(line),
    );
  return [
    ...wrapped(heading, 6),
    ...(source ? wrapped(source, 10, "        |").map((line) => colours.bold(line)) : []),
    ...sentences.flatMap((sentence) => wrapped(sentence, 6)),
    ...(lesson
      ? wrapped(`This is from lesson ${lesson}.`, 6).map((line) => colours.dim(line))
      : []),
  ];
}

function feedbackLines(feedback: Feedback, colours: Colours, lesson?: string): string[] {
  return [
    ...(feedback.problem ? wrapped(feedback.problem, 6) : []),
    ...factsOf(feedback).flatMap(([label, text]) =>
      (feedback.dialogue ? unwrapped : wrapped)(text, 16, `      ${label}`),
    ),
    ...(feedback.hint ? wrapped(feedback.hint, 6).map((line) => colours.cyan(line)) : []),
    ...pointerLines(feedback, colours, lesson),
  ];
}

function failureLines(check: CheckResult, step: StepResult, colours: Colours): string[] {
  return [
    "",
    colours.yellow(`    Not yet: ${check.title}`),
    ...feedbackLines(check, colours, step.lesson),
    ...(check.log ? wrapped(check.log.join("\n"), 16, "      Printed") : []),
  ];
}

function compileLines(result: Graded, colours: Colours, most: number): string[] {
  const { compileErrors } = result;
  if (compileErrors.length === 0) return [];
  const more = compileErrors.length - most;
  return [
    colours.red(`✗ ${compileHeading(result)} (${counted(compileErrors.length, "error")})`),
    ...compileErrors
      .slice(0, most)
      .flatMap((error) => [
        "",
        ...wrapped(placeText(error) ?? "", 4),
        ...(error.source
          ? wrapped(error.source, 8, "      |").map((line) => colours.dim(line))
          : []),
        ...wrapped(error.message, 6).map((line) => colours.cyan(line)),
      ]),
    ...(more > 0 ? ["", `    And ${more} more, which may go once these are fixed.`] : []),
    "",
  ];
}

function heading(mark: string, title: string, points: string): string {
  return `${mark} ${title.padEnd(40)} ${points.padStart(11)}`;
}

function stepLines(
  result: Graded,
  step: StepResult,
  colours: Colours,
  mostFailures: number,
): string[] {
  const { passed, failed, waiting } = outlineStep(result, step);
  const title = `${step.title} (${step.id})`;
  const ticks =
    result.step === null ? [] : passed.map((check) => `    ${colours.green("✓")} ${check.title}`);
  if (step.state === "done") return [heading(colours.green("✓"), title, outOf(step)), ...ticks];
  if (step.state === "not-started")
    return [`${heading(colours.dim("·"), title, outOf(step))}  ${colours.dim("not started")}`];
  const details =
    mostFailures === 0
      ? []
      : [
          ...failed.slice(0, mostFailures).flatMap((check) => failureLines(check, step, colours)),
          ...waiting.flatMap((sentence) => ["", ...wrapped(sentence, 4)]),
          "",
        ];
  return [heading(colours.yellow("✗"), title, outOf(step)), ...ticks, ...details];
}

function styleLines({ style }: Graded, colours: Colours, withFindings: boolean): string[] {
  const tidyMark = style.share === 1 ? colours.green("✓") : colours.dim("·");
  const mark = style.findings.length > 0 ? colours.yellow("✗") : tidyMark;
  const details = style.categories.flatMap(({ id, score, maxScore }) => {
    const findings = style.findings.filter(({ category }) => category === id);
    const more = findings.length - MAX_FINDINGS_PER_CATEGORY;
    return findings.length === 0 || !withFindings
      ? []
      : [
          "",
          colours.yellow(
            `    ${categoryTitle(id)}: minus ${maxScore - score}${score === 0 ? ", the most that this can cost" : ""}`,
          ),
          ...findings
            .slice(0, MAX_FINDINGS_PER_CATEGORY)
            .flatMap((finding) => wrapped(`${placeText(finding)}: ${finding.message}`, 6)),
          ...(more > 0 ? [`      And ${more} more.`] : []),
        ];
  });
  return [heading(mark, "Style", outOf(style)), ...details];
}

function findingLines(result: Graded, colours: Colours, brief: boolean): string[] {
  const errors = compileLines(result, colours, brief ? 1 : MAX_COMPILE_ERRORS);
  if (stopsAtCompiling(result)) return [...errors, colours.dim(UNTIL_IT_COMPILES)];
  const current = result.steps.find(({ state }) => state !== "done");
  return [
    ...errors,
    ...(result.crash && hasUntoldCrash(result)
      ? [colours.red("✗ It does not run"), "", ...feedbackLines(result.crash, colours), ""]
      : []),
    ...result.steps.flatMap((step) =>
      stepLines(result, step, colours, brief ? Number(step === current) : Infinity),
    ),
    ...(hasStyle(result) ? styleLines(result, colours, !brief || !current) : []),
  ];
}

export function terminalReport(result: Graded, { colour, brief = false }: TerminalOptions): string {
  const colours = picocolors.createColors(colour);
  return [
    colours.bold(result.title),
    ...result.notes.flatMap((note) => wrapped(note, 6, "Note:")).map((line) => colours.dim(line)),
    "",
    ...findingLines(result, colours, brief),
    "",
    `${colours.bold(`Score: ${outOf(result)}`)} (${breakdown(result)})`,
    ...caveats(result)
      .flatMap((caveat) => wrapped(caveat, 0))
      .map((line) => colours.dim(line)),
    "",
    ...wrapped(result.next, 6, "Next:").map((line) => colours.bold(line)),
    "",
  ].join("\n");
}
