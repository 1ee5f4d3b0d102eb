// The course as the panel shows it: which lessons each assignment has, and which files each lesson is about.
import { cellTexts, pathOf, readText } from "../../../../grader/base";
import { loadAssignments, requiredFiles } from "../../../../grader";
import type { Assignment, Course } from "../../../../grader";
import { starterFiles } from "../../../workspace/originals";

export interface Lesson {
  file: string;
  title: string;
  assignment?: Assignment;
  /** Their places in work/. */
  files: string[];
}

export interface Outline {
  course: Course;
  assignments: Assignment[];
  lessons: Lesson[];
}

export function filesOf(assignment: Assignment): string[] {
  return [...requiredFiles(assignment), ...assignment.documents].map(
    (file) => `${assignment.name}/${file}`,
  );
}

/** Its files are the starters that it links to, or else those that it imports. */
function lessonFrom(file: string, course: Course, assignments: Assignment[]): Lesson {
  const notebook = readText(pathOf(course.folder, "notebooks", file));
  const [prose, code] = (["markdown", "code"] as const).map((type) =>
    cellTexts(notebook, type).join("\n"),
  );
  const starters = new Set(starterFiles(course));
  const named = (text: string, pattern: RegExp, ending: string): string[] =>
    [...new Set([...text.matchAll(pattern)].map(([, name]) => name + ending))].filter(
      (name) => name.includes("/") && starters.has(name),
    );
  const linked = named(prose, /(?<!!)\[[^\]]*\]\((?:\.\/)?([^)#]+)/g, "");
  const files = linked.length > 0 ? linked : named(code, /from "\.\/([^"]+?)(?:\.[jt]s)?"/g, ".ts");
  const listedBy = course.entries.find(({ lessons }) => lessons.includes(file))?.name;
  const assignment =
    assignments.find(
      ({ name, steps }) => name === listedBy || steps.some(({ lesson }) => lesson === file),
    ) ?? assignments.find(({ name }) => files.at(0)?.startsWith(`${name}/`));
  const title = /^# +(.+)/m.exec(prose)?.[1].replace(/[`*]/g, "") ?? file.replace(/\.ipynb$/, "");
  return { file, title, assignment, files };
}

export function outlineOf(course: Course): Outline {
  const assignments = loadAssignments(course);
  return {
    course,
    assignments,
    lessons: course.lessons.map((file) => lessonFrom(file, course, assignments)),
  };
}

/** A step that names no lesson belongs to its assignment's last. */
export function lessonOfStep(
  step: { lesson?: string },
  assignment: Assignment,
  { lessons }: Outline,
): Lesson | undefined {
  return (
    lessons.find(({ file }) => file === step.lesson) ??
    lessons.findLast((each) => each.assignment === assignment)
  );
}

export function assignmentAt({ assignments }: Outline, path: string): Assignment | undefined {
  return assignments.find(({ name }) => `${path}/`.startsWith(`${name}/`));
}
