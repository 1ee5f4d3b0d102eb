// A browser has no node_modules, so an assignment's packages go with it as data. Editions grade with the same data.
import {
  importsIn,
  isCode,
  isConfiguration,
  PACKAGES_FILE,
  packagesToCarry,
  solutionOf,
  usesTests,
} from "../../grader";
import type { Assignment } from "../../grader";
import { textIn } from "./file-map";
import type { FileMap } from "./file-map";

/** @param edition only the tests that are in it bring their packages */
export function addCarriedPackages(edition: FileMap, assignments: Assignment[]): void {
  for (const assignment of assignments.filter(usesTests)) {
    const { course, name, project } = assignment;
    const place = `spec/${name}/${PACKAGES_FILE}`;
    const isOwn = (file: string): boolean =>
      [`spec/${name}/`, `starter/${name}/`].some((folder) => file.startsWith(folder));
    const own = [...edition.keys()]
      .filter(isOwn)
      .map((file) => ({ name: file, text: textIn(edition, file) }));
    const code = [...own, ...solutionOf(course, name)].filter(
      (file) => isCode(file.name) && !isConfiguration(file.name),
    );
    const specifiers = [...project.setup, ...code.flatMap(({ text }) => importsIn(text))];
    const packages = edition.has(place) ? undefined : packagesToCarry(assignment, specifiers);
    if (packages) edition.set(place, Buffer.from(JSON.stringify(packages)));
  }
}
