// What the course panel shows.
import { html } from "../../../grader/base/html";
import type { Content } from "../../../grader/base/html";
import type { Assignment } from "../../../grader/course/assignment";
import { host } from "../../../grader/host";
import type { StepResult } from "../../../grader/result";
import { handoutName, readingFile } from "./config";
import type { Lesson, Outline } from "./outline";
import type { Progress, Standing } from "./progress";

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

/** A step that names no lesson belongs to its assignment's last. */
function lessonOf(
  step: Standing["steps"][number],
  assignment: Assignment,
  { lessons }: Outline,
): Lesson | undefined {
  return (
    lessons.find(({ file }) => file === step.lesson) ??
    lessons.findLast((each) => each.assignment === assignment)
  );
}

function stepsOf(
  lesson: Lesson | undefined,
  assignment: Assignment | undefined,
  { outline, progress }: PanelState,
): Standing["steps"] {
  return assignment
    ? progress.of(assignment).steps.filter((step) => lessonOf(step, assignment, outline) === lesson)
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
  const { steps, style } = panel.progress.of(assignment);
  const done = steps.filter(({ state }) => state === "done").length;
  return html`<details data-value="${name}"><summary>${title}<span>${steps.length > 0 && `${done} of ${steps.length} steps`}</span></summary>
    <ul>${lessons.map((lesson) => lessonRow(lesson, panel))}${stepRows(stepsOf(undefined, assignment, panel))}
    ${style && html`<li><button class="lesson" data-action="style" data-value="${name}">${mark(style)}Style</button></li>`}</ul>
    <p>${lessons.length === 0 && action("files", name, "Open its files")}
    ${host().files.exists(readingFile(handoutName(name))) && action("handout", name, "Handout")}
    ${action("hand-in", name, "Hand in")} ${action("print", name, "Print")}</p></details>`;
}

/** The lesson that is open comes first, as long as it has anything to teach. */
function nextCard(panel: PanelState): Content {
  const { outline, progress, lesson, assignment } = panel;
  const standing = assignment && progress.of(assignment);
  const step = standing?.steps.find(({ state }) => state !== "done");
  const [here, place] = [lesson, assignment && step && lessonOf(step, assignment, outline)].map(
    (each) => outline.lessons.indexOf(each as Lesson),
  );
  const following = outline.lessons.at(here + 1);
  const card = (text: Content, link?: Lesson): Content =>
    html`<div class="next" role="status" data-assignment="${assignment?.name}"><b>Next</b><p>${text}</p>${link && action("lesson", link.file, `Open “${link.title}”`)}</div>`;
  if (standing?.isBlocked) return card(standing.next);
  if (lesson && (place > here || !standing)) {
    const isDone = stepsOf(lesson, assignment, panel).length > 0;
    return card(
      isDone
        ? "This lesson's checks pass. Go on to the next."
        : "Work through this lesson from the top.",
      following,
    );
  }
  const isFinished = !step && standing?.style !== "in-progress";
  return card(
    standing?.next ?? "Looking at your files…",
    isFinished ? following : outline.lessons[place === here ? -1 : place],
  );
}

export function panelHtml(panel: PanelState): string {
  const { course, assignments, lessons } = panel.outline;
  const loose = lessons.filter(({ assignment }) => !assignment);
  return html`<h2>${course.title}</h2>${nextCard(panel)}
    ${loose.length > 0 && html`<ul>${loose.map((lesson) => lessonRow(lesson, panel))}</ul>`}
    ${assignments.map((assignment) => assignmentSection(assignment, panel))}
    <p>${action("style-guide", "", "Style guide")} ${action("restore", "", "Restore a file")}
    ${action("save-zip", "", "Save all as a zip")} ${action("restore-zip", "", "Load a zip")}</p>`
    .markup;
}
