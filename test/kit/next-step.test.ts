import { expect, test } from "@jest/globals";
import { nextStep } from "../../kit/jupyter/extension/panel/next-step";
import type { Task } from "../../kit/jupyter/extension/panel/standing";
import { outlineOf } from "../../kit/jupyter/extension/panel/outline";
import { course } from "../support/kit";

const outline = outlineOf(course);

function stepAt(start: string, task: Task | undefined, isDownloaded = false) {
  const lesson = outline.lessons.find(({ file }) => file.startsWith(start))!;
  const { assignment } = lesson;
  return nextStep({ outline, lesson, assignment, task, checksPass: true, isDownloaded });
}

test("wherever the student is, a button that opens a lesson opens the one that its text names", () => {
  const tasks: Task[] = [
    ...course.lessons.map((lesson) => ({ kind: "step" as const, text: "Write it.", lesson })),
    ...(["attachment", "style", "hand-in"] as const).map((kind) => ({ kind, text: "Do it." })),
  ];
  const steps = course.lessons.flatMap((file) =>
    tasks.flatMap((task) => [stepAt(file, task), stepAt(file, task, true)]),
  );
  const opening = steps.filter(({ button }) => button?.action === "lesson");
  expect(opening.length).toBeGreaterThan(100);
  for (const { text, button } of opening)
    expect(text).toContain(
      `“${outline.lessons.find(({ file }) => file === button!.value)!.title}”`,
    );
});

test("finished work leads to the assignment's last lesson, then to Hand in, and only then onward", () => {
  const done: Task = { kind: "hand-in", text: "Hand it in!" };
  expect(stepAt("09b", done).button?.value).toBe("10-snake-challenge.ipynb");
  expect(stepAt("10", done).button).toMatchObject({ action: "hand-in", value: "snake" });
  expect(stepAt("10", done, true).button?.value).toMatch(/^11-/);
});
