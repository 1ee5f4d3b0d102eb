// The lessons' view of the real grader.
import { InputError } from "../../../../grader/base/errors";
import { html } from "../../../../grader/base/html";
import type { Content } from "../../../../grader/base/html";
import { listed } from "../../../../grader/base/words";
import { loadAssignment, loadAssignments } from "../../../../grader/course/assignment";
import type { GradeOptions } from "../../../../grader/grade";
import { Grader } from "../../../../grader/node/grader";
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
import { inTurn } from "../pending";
import { display } from "./output";

/** Every open notebook has a grader, so one that is left alone gives its memory back. */
const IDLE_MS = 10 * 60 * 1000;

const course = currentCourse();
const grader = new Grader();
const idle = setTimeout(() => grader.close(), IDLE_MS).unref();

// Grading once in the background makes the student's first check as quick as the later ones.
const first = loadAssignments(course).at(0);
if (first)
  void grader
    .gradeHandIn(
      { assignment: first, files: first.starter, notes: [] },
      { step: first.steps[0].id },
    )
    .catch(() => undefined);

function report(
  assignment: string,
  options: GradeOptions,
  layOut: (result: Graded) => Content,
): Promise<void> {
  return inTurn(async () => {
    idle.refresh();
    const result = await grader.grade(course, workFolder(loadAssignment(course, assignment).name), {
      ...options,
      assignment,
      inProgress: true,
      visibleOnly: true,
    });
    display(result.status === "graded" ? layOut(result) : resultHtml(result));
  });
}

function assignmentWith(step: string): string {
  const assignments = loadAssignments(course);
  const found = assignments.find(({ steps }) => steps.some(({ id }) => id === step));
  if (!found)
    throw new InputError(
      `There is no step "${step}". The steps are ${listed(assignments.flatMap(({ steps }) => steps.map(({ id }) => id)))}.`,
    );
  return found.name;
}

export function check(step: string, assignment: string = assignmentWith(step)): Promise<void> {
  return report(assignment, { step, illustrated: true }, (result) => {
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
  return inTurn(async () => {
    idle.refresh();
    const { result, warnings } = await (
      await import("../../workspace/submission")
    ).submit(grader, course, assignment);
    display(html`${progressHtml(result)}${scoreHtml(result)}
      ${warnings.length > 0 && html`<div class="card"><b>Not yet ready:</b><ul class="plain">${warnings.map((warning) => html`<li>${warning}</li>`)}</ul></div>`}
      <div class="card next">Hand in <b>work/hand-in/${assignment}.tgz</b>. Beside it is a listing that you can print.</div>`);
  });
}
