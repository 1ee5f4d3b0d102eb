// The sandbox's DOM is half a megabyte to download, so only an edition with a web page in it has one.
import { loadAssignments } from "../../grader";
import type { Course } from "../../grader";
import { DOM_FOLDER } from "../../grader/sandbox";
import type { FileMap } from "./file-map";

/** @returns paths in the kit */
export function domFilesFor(course: Course, edition: FileMap): string[] {
  const names = [...edition.keys()];
  const isNeeded = loadAssignments(course).some(
    ({ name, project }) =>
      project.hasPages && names.some((file) => file.startsWith(`starter/${name}/`)),
  );
  return isNeeded ? [`${DOM_FOLDER}/dom.js`, `${DOM_FOLDER}/preview.js`] : [];
}
