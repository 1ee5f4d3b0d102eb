// The lessons' view of the real grader.
import { InputError } from "../../../../grader/base/errors";
import { html } from "../../../../grader/base/html";
import type { Content } from "../../../../grader/base/html";
import { listed } from "../../../../grader/base/words";
import { loadAssignment, loadAssignments } from "../../../../grader/course/assignment";
import type { GradeOptions } from "../../../../grader/grade";
import { resultHtml, scoreHtml } from "../../../../grader/report/html";
import {
  nextHtml,
  picturesHtml,
  progressHtml,
  stepHtml,
  styleHtml,
  troubleHtml,
} from "../../../../grader/report/html-parts";
import type { Graded } from "../../../../grader/result";
import { currentCourse, workFolder } from "../../../common/current-course";
import { notebookGrader } from "../notebook-grader";
import { inTurn } from "../pending";
import { display } from "./output";

const course = currentCourse();

// Grading once in the background makes the student's first check as quick as the later ones.
const first = loadAssignments(course).at(0);
if (first)
  void notebookGrader()
    .gradeHandIn(
      { assignment: first, files: first.starter, notes: [] },
      { step: first.steps.at(0)?.id, visibleOnly: true },
    )
    .catch(() => undefined);

/** @param find gives the assignment, once it is this helper's turn */
function report(
  find: string | (() => Promise<string>),
  options: GradeOptions,
  layOut: (result: Graded) => Content,
): Promise<void> {
  return inTurn(async (signal) => {
    const assignment = typeof find === "string" ? find : await find();
    const result = await notebookGrader().grade(
      course,
      workFolder(loadAssignment(course, assignment).name),
      {
        ...options,
        assignment,
        inProgress: true,
        visibleOnly: true,
      },
    );
    signal.throwIfAborted();
    display(result.status === "graded" ? layOut(result) : resultHtml(result));
  });
}

async function assignmentWith(step: string): Promise<string> {
  const all: string[] = [];
  for (const assignment of loadAssignments(course)) {
    const { steps } = (await notebookGrader().testsOf(assignment)) ?? assignment;
    if (steps.some(({ id }) => id === step)) return assignment.name;
    all.push(...steps.map(({ id }) => id));
  }
  throw new InputError(`There is no step "${step}". The steps are ${listed(all)}.`);
}

export function check(step: string, assignment?: string): Promise<void> {
  const find = assignment ?? ((): Promise<string> => assignmentWith(step));
  return report(find, { step, illustrated: true }, (result) => {
    const compiles = result.compileErrors.length === 0;
    const isDone = result.steps[0].state === "done" && compiles;
    return [
      troubleHtml(result),
      compiles && stepHtml(result, result.steps[0]),
      isDone && picturesHtml(result.checks.flatMap(({ pictures }) => pictures ?? [])),
      isDone
        ? html`<div class="card done"><b>Every check of this step passes.</b></div>`
        : nextHtml(result),
    ];
  });
}

export function checkStyle(assignment: string): Promise<void> {
  return report(assignment, {}, (result) =>
    result.compileErrors.length > 0 ? troubleHtml(result) : styleHtml(result),
  );
}

export function progress(assignment: string): Promise<void> {
  return report(assignment, {}, (result) => [
    progressHtml(result),
    scoreHtml(result),
    nextHtml(result),
  ]);
}

export function submit(assignment: string): Promise<void> {
  return inTurn(async (signal) => {
    const { result, warnings } = await (
      await import("../../workspace/submission")
    ).submit(notebookGrader(), course, assignment);
    signal.throwIfAborted();
    display(html`${progressHtml(result)}${scoreHtml(result)}
      ${warnings.length > 0 && html`<div class="card"><b>Not yet ready:</b><ul class="plain">${warnings.map((warning) => html`<li>${warning}</li>`)}</ul></div>`}
      <div class="card next">Hand in <b>work/hand-in/${assignment}.tgz</b>. Beside it is a listing that you can print.</div>`);
  });
}
