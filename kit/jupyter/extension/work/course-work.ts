// The course and the student's work on it, which every other part of the extension starts from.
import type { Contents } from "@jupyterlab/services";
import { BROWSER_PLACES, useBrowserHost, WebWorker } from "../../../../grader/browser";
import { loadCourse, requiredFiles } from "../../../../grader";
import type { Assignment } from "../../../../grader";
import { VersionStore } from "../saving/version-store";
import { lostFiles, mayHoldCode } from "../../../workspace/lost-files";
import type { LostFile } from "../../../workspace/lost-files";
import { Grading } from "../grading/grading";
import { outlineOf } from "../panel/outline";
import type { Outline } from "../panel/outline";
import { loadPacks } from "../packs";
import { Work } from "./work";

export interface CourseWork {
  outline: Outline;
  work: Work;
  versions: VersionStore;
  grading: Grading;
}

let opened: Promise<CourseWork> | undefined;

async function open(contents: Contents.IManager): Promise<CourseWork> {
  useBrowserHost((name) => new WebWorker(name, () => loadPacks("course", name)));
  await loadPacks("course");
  const course = loadCourse(BROWSER_PLACES.course);
  const work = new Work(contents);
  return {
    outline: outlineOf(course),
    work,
    versions: new VersionStore(work),
    grading: new Grading(course, work),
  };
}

export async function lostIn(work: Work, assignment: Assignment): Promise<LostFile[]> {
  const own = await work.snapshot(assignment.name, () => false);
  const isWhole = requiredFiles(assignment).every((file) =>
    own.kindOf(`${assignment.name}/${file}`),
  );
  return isWhole ? [] : lostFiles(await work.snapshot("", mayHoldCode), assignment);
}

export function openCourseWork(contents: Contents.IManager): Promise<CourseWork> {
  return (opened ??= open(contents));
}
