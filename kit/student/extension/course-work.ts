// The course and the student's work on it, which every other part of the extension starts from.
import type { Contents } from "@jupyterlab/services";
import { useBrowserHost } from "../../../grader/browser/host";
import { BROWSER_PLACES } from "../../../grader/browser/places";
import { WebWorker } from "../../../grader/browser/workers/web-worker";
import { loadCourse } from "../../../grader/course/course";
import { Grading } from "./grading";
import { outlineOf } from "./outline";
import type { Outline } from "./outline";
import { loadPacks } from "./packs";
import { Work } from "./work";

export interface CourseWork {
  outline: Outline;
  work: Work;
  grading: Grading;
}

let opened: Promise<CourseWork> | undefined;

async function open(contents: Contents.IManager): Promise<CourseWork> {
  useBrowserHost((name) => new WebWorker(name, () => loadPacks("course", name)));
  await loadPacks("course");
  const course = loadCourse(BROWSER_PLACES.course);
  const work = new Work(contents);
  return { outline: outlineOf(course), work, grading: new Grading(course, work) };
}

export function openCourseWork(contents: Contents.IManager): Promise<CourseWork> {
  return (opened ??= open(contents));
}
