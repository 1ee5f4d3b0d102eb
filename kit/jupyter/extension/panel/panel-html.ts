// What the course panel shows.
import { html } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import type { Assignment, StepResult } from "../../../../grader";
import { host } from "../../../../grader";
import { nextStep } from "./next-step";
import type { Standing } from "./standing";
import { handoutName, readingFile } from "../config";
import { lessonOfStep } from "./outline";
import type { Lesson, Outline } from "./outline";
import type { Progress } from "./progress";

type State = StepResult["state"];

const MARKS: Record<State, [sign: string, words: string]> = {
  "done": ["✓", "done"],
  "in-progress": ["◐", "in progress"],
  "not-started": ["○", "not started"],
};

export interface PanelState {
  outline: Outline;
  progress: Progress;
  lesson?: Lesson;
  assignment?: Assignment;
}

function mark(state: State): Content {
  return html`<span class="mark ${state}" role="img" aria-label="${MARKS[state][1]}">${MARKS[state][0]}</span>`;
}

function action(name: string, value: string, label: Content): Content {
  return html`<button class="bullseye-button" data-action="${name}" data-value="${value}">${label}</button>`;
}

function stepsOf(
  lesson: Lesson | undefined,
  assignment: Assignment | undefined,
  { outline, progress }: PanelState,
): Standing["steps"] {
  return assignment
    ? progress
        .of(assignment)
        .steps.filter((step) => lessonOfStep(step, assignment, outline) === lesson)
    : [];
}

function stepRows(steps: Standing["steps"]): Content {
  return steps.map(({ state, title }) => html`<li class="step">${mark(state)}${title}</li>`);
}

function lessonRow(lesson: Lesson, panel: PanelState): Content {
  const steps = stepsOf(lesson, lesson.assignment, panel);
  const isOpen = lesson === panel.lesson;
  const wasOpened = lesson.file in panel.progress.kept.cells;
  const isDone =
    steps.length > 0 ? steps.every(({ state }) => state === "done") : wasOpened && !isOpen;
  const isBegun = wasOpened || steps.some(({ state }) => state !== "not-started");
  const state = (isDone && "done") || (isBegun ? "in-progress" : "not-started");
  return html`<li><button class="lesson" data-action="lesson" data-value="${lesson.file}" aria-current="${String(isOpen)}">${mark(state)}${lesson.title}</button></li>
    ${steps.length > 1 && stepRows(steps)}`;
}

function assignmentSection(assignment: Assignment, panel: PanelState): Content {
  const { name, title } = assignment;
  const lessons = panel.outline.lessons.filter((lesson) => lesson.assignment === assignment);
  const { steps, style, isBlocked } = panel.progress.of(assignment);
  const isKnown = panel.progress.isCurrent(assignment) && !isBlocked;
  const done = steps.filter(({ state }) => state === "done").length;
  const tally = steps.length > 0 && `${done} of ${steps.length} steps`;
  return html`<details data-value="${name}" class="${!isKnown && "unchecked"}"><summary>${title}<span>${isKnown ? tally : "not checked yet"}</span></summary>
    <ul>${lessons.map((lesson) => lessonRow(lesson, panel))}${stepRows(stepsOf(undefined, assignment, panel))}
    ${style && html`<li><button class="lesson" data-action="style" data-value="${name}">${mark(style)}Style</button></li>`}</ul>
    <p>${lessons.length === 0 && action("files", name, "Open its files")}
    ${host().files.exists(readingFile(handoutName(name))) && action("handout", name, "Handout")}
    ${action("hand-in", name, "Hand in")} ${action("print", name, "Print")}</p></details>`;
}

function nextCard(panel: PanelState): Content {
  const { outline, progress, lesson, assignment } = panel;
  const steps = stepsOf(lesson, assignment, panel);
  const { text, button } = nextStep({
    outline,
    lesson,
    assignment,
    task: assignment && progress.isCurrent(assignment) ? progress.of(assignment).task : undefined,
    checksPass: steps.length > 0 && steps.every(({ state }) => state === "done"),
    isDownloaded: assignment !== undefined && progress.isDownloaded(assignment),
  });
  return html`<div class="next" role="status" data-assignment="${assignment?.name}"><b>Next</b><p>${text}</p>${button && action(button.action, button.value, button.label)}</div>`;
}

export function panelHtml(panel: PanelState): string {
  const { course, assignments, lessons } = panel.outline;
  const loose = lessons.filter(({ assignment }) => !assignment);
  return html`<h2>${course.title}</h2>${nextCard(panel)}
    ${loose.length > 0 && html`<ul>${loose.map((lesson) => lessonRow(lesson, panel))}</ul>`}
    ${assignments.map((assignment) => assignmentSection(assignment, panel))}
    <p>${action("style-guide", "", "Style guide")} ${action("versions", "", "Earlier versions")} ${action("restore", "", "Restore a file")}
    ${action("save-zip", "", "Save all as a zip")} ${action("restore-zip", "", "Load a zip")}</p>`
    .markup;
}
