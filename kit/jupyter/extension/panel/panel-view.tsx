// What the course panel shows.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Assignment, StepResult } from "../../../../grader";
import { host } from "../../../../grader";
import { counted } from "../../../../grader/base";
import { nextStep } from "./next-step";
import type { Standing } from "./standing";
import { handoutName, readingFile } from "../config";
import { Button } from "../window/dialogs";
import { lessonOfStep } from "./outline";
import type { Lesson, Outline } from "./outline";
import type { Progress } from "./progress";

type State = StepResult["state"];

const MARKS: Record<State, [sign: string, words: string]> = {
  "done": ["✓", "done"],
  "in-progress": ["◐", "in progress"],
  "not-started": ["○", "not started"],
};

export type Actions = Record<string, (value: string) => unknown>;

interface PanelState {
  actions: Actions;
  outline: Outline;
  progress: Progress;
  lesson?: Lesson;
  assignment?: Assignment;
}

function Mark({ state }: { state: State }): VNode {
  const [sign, words] = MARKS[state];
  return (
    <span class={`mark ${state}`} role="img" aria-label={words}>
      {sign}
    </span>
  );
}

function actionButton(
  { actions }: PanelState,
  label: string,
  action: string,
  value: string = "",
): VNode {
  return (
    <Button key={`${action} ${value}`} onPress={() => actions[action](value)}>
      {label}
    </Button>
  );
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

function stepRows(steps: Standing["steps"]): VNode[] {
  return steps.map(({ state, title }) => (
    <li class="step">
      <Mark state={state} />
      {title}
    </li>
  ));
}

function LessonRow({ lesson, panel }: { lesson: Lesson; panel: PanelState }): VNode {
  const steps = stepsOf(lesson, lesson.assignment, panel);
  const isOpen = lesson === panel.lesson;
  const wasOpened = lesson.file in panel.progress.kept.cells;
  const isDone =
    steps.length > 0 ? steps.every(({ state }) => state === "done") : wasOpened && !isOpen;
  const isBegun = wasOpened || steps.some(({ state }) => state !== "not-started");
  const state = (isDone && "done") || (isBegun ? "in-progress" : "not-started");
  return (
    <>
      <li>
        <Button
          class="lesson"
          aria-current={isOpen}
          onPress={() => panel.actions.lesson(lesson.file)}
        >
          <Mark state={state} />
          {lesson.title}
        </Button>
      </li>
      {steps.length > 1 && stepRows(steps)}
    </>
  );
}

function Section({ assignment, panel }: { assignment: Assignment; panel: PanelState }): VNode {
  const { name, title } = assignment;
  const lessons = panel.outline.lessons.filter((lesson) => lesson.assignment === assignment);
  const { steps, style, isBlocked } = panel.progress.of(assignment);
  const isKnown = panel.progress.isCurrent(assignment) && !isBlocked;
  const done = steps.filter(({ state }) => state === "done").length;
  const tally = steps.length > 0 && `${done} of ${counted(steps.length, "step")}`;
  const hasHandout = host().files.exists(readingFile(handoutName(name)));
  const details = useRef<HTMLDetailsElement>(null);
  // What the student opens or closes stays so, until they turn to another assignment.
  useLayoutEffect(() => {
    if (details.current) details.current.open = assignment === panel.assignment;
  }, [panel.assignment]);
  return (
    <details ref={details} class={isKnown ? undefined : "unchecked"}>
      <summary>
        {title}
        <span>{isKnown ? tally : "not checked yet"}</span>
      </summary>
      <ul>
        {lessons.map((lesson) => (
          <LessonRow lesson={lesson} panel={panel} />
        ))}
        {stepRows(stepsOf(undefined, assignment, panel))}
        {style && (
          <li>
            <Button class="lesson" onPress={() => panel.actions.style(name)}>
              <Mark state={style} />
              Style
            </Button>
          </li>
        )}
      </ul>
      <p>
        {lessons.length === 0 && actionButton(panel, "Open its files", "files", name)}{" "}
        {lessons.length === 0 && actionButton(panel, "Run the tests", "report", name)}{" "}
        {hasHandout && actionButton(panel, "Handout", "handout", name)}{" "}
        {actionButton(panel, "Hand in", "hand-in", name)}{" "}
        {actionButton(panel, "Print", "print", name)}
      </p>
    </details>
  );
}

function NextCard({ panel }: { panel: PanelState }): VNode {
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
  // The places in the text are turned into links. So a key has it replaced, never edited.
  return (
    <div class="next" role="status" data-assignment={assignment?.name}>
      <b>Next</b>
      <p key={text}>{text}</p>
      {button && actionButton(panel, button.label, button.action, button.value)}
    </div>
  );
}

export function PanelView({ panel }: { panel: PanelState }): VNode {
  const { course, assignments, lessons } = panel.outline;
  const loose = lessons.filter(({ assignment }) => !assignment);
  return (
    <>
      <h2>{course.title}</h2>
      <NextCard panel={panel} />
      {loose.length > 0 && (
        <ul>
          {loose.map((lesson) => (
            <LessonRow lesson={lesson} panel={panel} />
          ))}
        </ul>
      )}
      {assignments.map((assignment) => (
        <Section assignment={assignment} panel={panel} />
      ))}
      <p>
        {actionButton(panel, "Style guide", "style-guide")}{" "}
        {actionButton(panel, "Earlier versions", "versions")}{" "}
        {actionButton(panel, "Restore a file", "restore")}{" "}
        {actionButton(panel, "Save all as a zip", "save-zip")}{" "}
        {actionButton(panel, "Load a zip", "restore-zip")}
      </p>
    </>
  );
}
