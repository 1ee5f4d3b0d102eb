// Which packages an assignment offers. The course says, and never a hand-in.
import type { Assignment } from "../course/assignment";
import { solutionOf } from "../course/measured";
import { isCode, isConfiguration } from "../course/project/file-kinds";
import { importsIn, packageOf } from "../course/project/imports";
import { isOfTests } from "../course/project/project";
import { isNodeModule } from "../library/catalogue";
import { isPagePackage } from "../pages/asks";
import { isInputPackage } from "../programs/offered";
import type { SourceFile } from "../result";
import { carriedPackages } from "./carried";
import { PACKAGE_PREFIX, TEST_PACKAGE_PREFIX } from "./names";

/** These judge the answer, so the tests always have a copy of their own. */
const JUDGES =
  /^(chai|sinon|expect|should|jest|vitest|mocha|fast-check)\b|^@(jest|vitest)\/|-chai$/;

export function isRunner(specifier: string): boolean {
  return /^(jest|vitest|mocha|@jest\/globals)$/.test(specifier);
}

export function isPackageName(specifier: string): boolean {
  const isWellFormed = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(specifier);
  return isWellFormed && !isNodeModule(specifier) && packageOf(specifier) !== "bullseye-kit";
}

/** Whether the course's own answer has the package: package.json lists it for that, or the starter or the solution imports it. */
function isOfAnswer(assignment: Assignment, specifier: string): boolean {
  const { course, name, starter, project } = assignment;
  const wanted = packageOf(specifier);
  const importsIt = (file: SourceFile): boolean =>
    isCode(file.name) &&
    !isConfiguration(file.name) &&
    !isOfTests(project, file.name) &&
    importsIn(file.text).some((each) => packageOf(each) === wanted);
  return (
    Object.hasOwn(project.dependencies, wanted) ||
    starter.some(importsIt) ||
    (carriedPackages(assignment)?.ofAnswer.includes(wanted) ??
      solutionOf(course, name).some(importsIt))
  );
}

/** The module that student code gets for an import, if it may have the package. */
export function packageForAnswer(assignment: Assignment, specifier: string): string | undefined {
  const isOffered =
    isInputPackage(assignment, specifier) ||
    (isPackageName(specifier) && isOfAnswer(assignment, specifier));
  return isOffered ? PACKAGE_PREFIX + specifier : undefined;
}

/** Tests share the answer's packages, so that they know its classes and can mock what it calls. */
export function packageForTests(assignment: Assignment, specifier: string): string {
  const shared =
    JUDGES.test(packageOf(specifier)) || isPagePackage(specifier)
      ? undefined
      : packageForAnswer(assignment, specifier);
  return shared ?? TEST_PACKAGE_PREFIX + specifier;
}
