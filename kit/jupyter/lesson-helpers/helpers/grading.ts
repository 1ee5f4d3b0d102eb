// The lessons' view of the real grader.
import { counted, html, InputError, listed } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import { loadAssignment, stopsAtCompiling, textsOf } from "../../../../grader";
import type { Graded, GradeOptions, Result } from "../../../../grader";
import {
  nextHtml,
  picturesHtml,
  progressHtml,
  resultHtml,
  scoreHtml,
  stepHtml,
  styleHtml,
  troubleHtml,
} from "../../../../grader/report";
import { submissionHtml } from "../../../workspace/submission-html";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { display } from "./output";

function renamingHtml(result: Result): Content {
  const renamings = result.status === "graded" ? textsOf(result.noteFacts, "renamed") : [];
  return renamings.map((note) => html`<div class="card broken">${note}</div>`);
}

/** On the way through a step, a share of its points says less than a count. */
function tallyOf({ checks }: Graded): string {
  return `${checks.filter(({ status }) => status === "passed").length} of ${counted(checks.length, "check")}`;
}

/** @param find gives the assignment, once it is this helper's turn */
function report(
  find: string | (() => Promise<string>),
  options: GradeOptions,
  layOut: (result: Graded) => Content,
): Promise<void> {
  return inTurn(async (signal) => {
    const assignment = typeof find === "string" ? find : await find();
    const { course, grade } = notebookHost();
    const { name } = loadAssignment(course, assignment);
    const result = await grade(name, {
      ...options,
      assignment,
      inProgress: true,
      visibleOnly: true,
    });
    signal.throwIfAborted();
    display(
      [renamingHtml(result), result.status === "graded" ? layOut(result) : resultHtml(result)],
      name,
    );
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
  return report(find, { step, illustrated: true }, (result) => {
    const compiles = !stopsAtCompiling(result);
    const isDone = result.steps[0].state === "done" && compiles;
    return [
      troubleHtml(result),
      compiles && stepHtml(result, result.steps[0], tallyOf(result)),
      isDone && picturesHtml(result.checks.flatMap(({ pictures }) => pictures ?? [])),
      isDone
        ? html`<div class="card done"><b>Every check of this step passes.</b></div>`
        : nextHtml(result),
    ];
  });
}

export function checkStyle(assignment: string): Promise<void> {
  return report(assignment, {}, (result) =>
    stopsAtCompiling(result) ? troubleHtml(result) : styleHtml(result),
  );
}

export function progress(assignment: string): Promise<void> {
  return report(assignment, {}, (result) =>
    stopsAtCompiling(result)
      ? troubleHtml(result)
      : [progressHtml(result), scoreHtml(result), nextHtml(result)],
  );
}

export function submit(assignment: string): Promise<void> {
  return inTurn(async (signal) => {
    const submission = await notebookHost().submit(assignment);
    signal.throwIfAborted();
    display(submissionHtml(submission), assignment);
  });
}
