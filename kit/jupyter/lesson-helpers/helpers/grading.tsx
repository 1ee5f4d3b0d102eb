// The lessons' view of the real grader.
import type { ComponentChildren, VNode } from "preact";
import { counted, InputError, listed } from "../../../../grader/base";
import { loadAssignment, stopsAtCompiling, textsOf } from "../../../../grader";
import type { Graded, GradeOptions, Result } from "../../../../grader";
import {
  Next,
  Pictures,
  ProgressBars,
  Report,
  Score,
  StepReport,
  StyleReport,
  Trouble,
} from "../../../../grader/report";
import { SubmissionReport } from "../../../workspace/submission-html";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { changingDisplay, display } from "./output";

function renamingCards(result: Result): ComponentChildren {
  const renamings = result.status === "graded" ? textsOf(result.noteFacts, "renamed") : [];
  return renamings.map((note) => <div class="card broken">{note}</div>);
}

/** On the way through a step, a share of its points says less than a count. */
function tallyOf({ checks }: Graded): string {
  return `${checks.filter(({ status }) => status === "passed").length} of ${counted(checks.length, "check")}`;
}

/** What is shown for the moment in which the failures are being explained. */
function Verdict({ result }: { result: Graded }): VNode {
  return (
    <div class="card">
      <b>So far, {tallyOf(result)} pass.</b> Looking for the lines behind the failures…
    </div>
  );
}

/** @param find gives the assignment, once it is this helper's turn */
function report(
  find: string | (() => Promise<string>),
  options: GradeOptions,
  layOut: (result: Graded) => ComponentChildren,
): Promise<void> {
  return inTurn(async (signal) => {
    const assignment = typeof find === "string" ? find : await find();
    const { course, grade } = notebookHost();
    const { name } = loadAssignment(course, assignment);
    const show = changingDisplay(name);
    const showVerdict = (verdict: Graded): void => {
      if (!signal.aborted) show(<Verdict result={verdict} />);
    };
    const asked = { ...options, assignment, inProgress: true, visibleOnly: true };
    const result = await grade(name, asked, showVerdict);
    signal.throwIfAborted();
    show([
      renamingCards(result),
      result.status === "graded" ? layOut(result) : <Report result={result} />,
    ]);
  });
}

async function assignmentWith(step: string): Promise<string> {
  const all: string[] = [];
  for (const assignment of notebookHost().course.assignmentNames) {
    const steps = await notebookHost().stepsOf(assignment);
    if (steps.includes(step)) return assignment;
    all.push(...steps);
  }
  throw new InputError(`There is no step "${step}". The steps are ${listed(all)}.`);
}

export function check(step: string, assignment?: string): Promise<void> {
  const find = assignment ?? ((): Promise<string> => assignmentWith(step));
  return report(find, { step, illustrated: true, explained: true }, (result) => {
    const compiles = !stopsAtCompiling(result);
    const isDone = result.steps[0].state === "done" && compiles;
    return (
      <>
        <Trouble result={result} />
        {compiles && <StepReport result={result} step={result.steps[0]} figure={tallyOf(result)} />}
        {[
          ...textsOf(result.noteFacts, "tests-caught"),
          ...textsOf(result.noteFacts, "tests-not-scored"),
        ].map((note) => (
          <p>{note}</p>
        ))}
        {isDone && <Pictures pictures={result.checks.flatMap(({ pictures }) => pictures ?? [])} />}
        {isDone ? (
          <div class="card done">
            <b>Every check of this step passes.</b>
          </div>
        ) : (
          <Next result={result} />
        )}
      </>
    );
  });
}

export function checkStyle(assignment: string): Promise<void> {
  return report(assignment, {}, (result) =>
    stopsAtCompiling(result) ? <Trouble result={result} /> : <StyleReport result={result} />,
  );
}

export function progress(assignment: string): Promise<void> {
  return report(assignment, { explained: true }, (result) =>
    stopsAtCompiling(result) ? (
      <Trouble result={result} />
    ) : (
      [<ProgressBars result={result} />, <Score result={result} />, <Next result={result} />]
    ),
  );
}

export function submit(assignment: string): Promise<void> {
  return inTurn(async (signal) => {
    const submission = await notebookHost().submit(assignment);
    signal.throwIfAborted();
    display(<SubmissionReport submission={submission} />, assignment);
  });
}
