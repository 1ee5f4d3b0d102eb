// The panel's one next step. Its words and its button are chosen together, so that they cannot disagree.
import type { Assignment } from "../../../../grader";
import { lessonOfStep } from "./outline";
import type { Lesson, Outline } from "./outline";
import type { Task } from "./standing";

export interface NextStep {
  text: string;
  /** The action is one of the panel's. */
  button?: { label: string; action: string; value: string };
}

export interface Situation {
  outline: Outline;
  /** The one that is open. */
  lesson?: Lesson;
  assignment?: Assignment;
  /** Absent while the files are being checked. */
  task?: Task;
  /** Whether the open lesson has checks, and all of them pass. */
  checksPass: boolean;
  /** Whether the files as they are now have been downloaded for handing in. */
  isDownloaded: boolean;
}

function opening({ file, title }: Lesson): NextStep["button"] {
  return { label: `Open “${title}”`, action: "lesson", value: file };
}

function lessonAfter({ outline, lesson }: Situation): Lesson | undefined {
  return lesson && outline.lessons.at(outline.lessons.indexOf(lesson) + 1);
}

function goOn(first: string, following: Lesson | undefined): NextStep {
  if (!following) return { text: first };
  return { text: `${first} Then go on to “${following.title}”.`, button: opening(following) };
}

function leaveLesson(situation: Situation): NextStep {
  const first = situation.checksPass
    ? "This lesson's checks pass. Read it to its end."
    : "Work through this lesson from the top.";
  return goOn(first, lessonAfter(situation));
}

function inLesson(text: string, place: Lesson | undefined, { lesson }: Situation): NextStep {
  if (!place || place === lesson) return { text };
  return { text: `In the lesson “${place.title}”: ${text}`, button: opening(place) };
}

function stepFor(task: Task, { name }: Assignment, situation: Situation): NextStep {
  const { outline, lesson, assignment } = situation;
  const { text } = task;
  const pressing = (label: string, action: string, value: string = name): NextStep => ({
    text,
    button: { label, action, value },
  });
  const opensFile = (file: string, line?: number): NextStep =>
    pressing(`Open ${file}`, "file", JSON.stringify([`${name}/${file}`, line]));
  const last = outline.lessons.findLast((each) => each.assignment === assignment);
  const isBefore = (other: Lesson | undefined): boolean =>
    Boolean(lesson && other && outline.lessons.indexOf(lesson) < outline.lessons.indexOf(other));

  // Nothing can go on until one of these is put right.
  if (task.kind === "trouble") return pressing("Check again", "check-again");
  if (task.kind === "renamed") return pressing("Put it back for me", "put-back");
  if (task.kind === "deleted") return pressing("Earlier versions", "versions", task.path);
  if (task.kind === "broken") return opensFile(task.file, task.line);

  if (task.kind === "step") {
    const place = lessonOfStep(task, assignment as Assignment, outline);
    if (!place) return pressing("Run the tests", "report");
    return isBefore(place) ? leaveLesson(situation) : inLesson(text, place, situation);
  }
  if (isBefore(last)) return leaveLesson(situation);
  if (task.kind === "attachment") return inLesson(text, last, situation);
  if (task.kind === "document") return opensFile(task.file);
  if (task.kind === "style") return pressing("Show the style findings", "style");
  if (!situation.isDownloaded) return pressing("Hand in", "hand-in");
  const following = outline.lessons.at(last ? outline.lessons.indexOf(last) + 1 : Infinity);
  return goOn("Send the file that you downloaded where your instructor says.", following);
}

export function nextStep(situation: Situation): NextStep {
  const { task, assignment, lesson } = situation;
  if (!assignment) return lesson ? leaveLesson(situation) : { text: "Nothing is released yet." };
  return task ? stepFor(task, assignment, situation) : { text: "Checking your files…" };
}
