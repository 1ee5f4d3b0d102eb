import type { ComponentChildren, VNode } from "preact";
import { kitFile, readText } from "../base/files";
import { stopsAtCompiling } from "../result";
import type { Graded, Result } from "../result";
import { Next, StepReport, StyleReport, Summary, Trouble } from "./html-parts";
import { linesOf, Listing } from "./listing";
import type { LineNote } from "./listing";
import { hasStyle } from "./outline";
import { page } from "./page";
import type { PageOptions } from "./page";

/** One self-contained page, headed by its title. */
export function reportPage(options: PageOptions, body: ComponentChildren): string {
  return page(options, [<h1>{options.title}</h1>, body]);
}

/** Marks each card's line in the listing. */
function suspectNotes({ checks }: Graded): LineNote[] {
  return checks
    .filter(({ follows, suspect }) => !follows && suspect && suspect.sure !== "function")
    .map(({ file, line, title, suspect }) => ({
      file,
      line,
      message: `${suspect?.sure === "likely" ? "This line is likely" : "This line may be"} why a check fails: ${title}`,
    }));
}

/** All that there is to say of a result. The pictures and the code are there if it is illustrated. */
export function Report({ result }: { result: Result }): VNode {
  if (result.status !== "graded") {
    const cause =
      result.status === "unreadable"
        ? "This hand-in could not be read"
        : "The grader itself failed";
    return (
      <div class="card broken">
        <b>{cause}, so it has no score. This is not a zero.</b>
        <p>{result.message}</p>
      </div>
    );
  }
  const { compileErrors, unavailable = [], style, files = [] } = result;
  const compiles = !stopsAtCompiling(result);
  const onLines = [
    ...compileErrors,
    ...unavailable,
    ...(compiles ? [...suspectNotes(result), ...style.findings] : []),
  ];
  return (
    <>
      <Summary result={result} />
      <Next result={result} />
      {result.notes.map((note) => (
        <p class="quiet">Note: {note}</p>
      ))}
      <Trouble result={result} />
      {compiles && result.steps.map((step) => <StepReport result={result} step={step} />)}
      {compiles && hasStyle(result) && <StyleReport result={result} />}
      {files.map(({ name, text }) => (
        <Listing name={name} lines={linesOf(text)} notes={onLines} />
      ))}
    </>
  );
}

/** What a page needs for "Step through it", if any card of the result has its steps. */
export function stepperFor(result: Result): Partial<PageOptions> {
  const cards = result.status === "graded" ? [...result.checks, result.crash] : [];
  if (!cards.some((card) => card?.trace)) return {};
  return {
    css: readText(kitFile("grader/report/stepper/stepper.css")).replace(/\n\s*/g, " "),
    scripts: [readText(kitFile("dist/browser/stepper.js"))],
    allows: "img-src data:; script-src 'unsafe-inline'",
  };
}

export function htmlReport(result: Result): string {
  const title = result.status === "graded" ? result.title : "No grade";
  return reportPage({ title, ...stepperFor(result) }, <Report result={result} />);
}
