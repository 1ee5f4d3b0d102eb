// An entry point for kit/. The core: courses, hand-ins, grading and results. It runs in Node and in a browser alike.
export { NOT_STARTED } from "./compile/translation";
export type { CompiledHandIn, Module } from "./compile/translation";
export {
  isHiddenSpec,
  loadAssignment,
  loadAssignments,
  requiredFiles,
  solutionFolder,
  specFiles,
  solvedFiles,
  testFiles,
  titleFor,
} from "./course/assignment";
export type { Assignment } from "./course/assignment";
export { COURSE_FILE, gamesWith, givenFolders, loadCourse } from "./course/course";
export type { Course } from "./course/course";
export { LATE_TERMS } from "./course/late-terms";
export { MEASURED_FILE, solutionOf } from "./course/measured";
export {
  hasTestName,
  isBulk,
  isCode,
  isConfiguration,
  isJavaScript,
} from "./course/project/file-kinds";
export { importsIn, packageOf } from "./course/project/imports";
export { filesOfProject, isOfTests, textsOfProject } from "./course/project/project";
export type { Project, UnrunTest } from "./course/project/project";
export { loadRubric, rubricNotes } from "./course/rubric";
export type { HandParts, Rubric } from "./course/rubric";
export { isTestOfSpec } from "./course/spec-files";
export { HIDDEN_STEP } from "./course/weights";
export { DEFAULT_SEED, ungradedFor } from "./grade";
export type { GradeOptions } from "./grade";
export { asTask, host } from "./host";
export { contentsOf, isRead, linkObstacle } from "./intake/contents";
export type { Contents, FoundFile, Obstacle } from "./intake/contents";
export { findCopies, isStarter, isTouched, withoutKit } from "./intake/copies";
export { emptyHandIn } from "./intake/hand-in";
export type { HandIn, OpenHandIn } from "./intake/hand-in";
export { handInFrom } from "./intake/intake";
export {
  folderOf,
  hasEnding,
  isArchiveName,
  isClutter,
  isDocumentName,
  isInside,
  isMeantAs,
  isSourceName,
  plainName,
  tidyPath,
} from "./intake/names";
export { addOtherFiles } from "./intake/other-files";
export { exportsName, holderOf, renamedText } from "./intake/renamed";
export { inMegabytes, LIMITS, MB } from "./limits";
export { failingSolutionText, fingerprintOf } from "./measure";
export { isGuess, noteText, textsOf } from "./notes";
export type { Note } from "./notes";
export { PACKAGES_FILE } from "./packages/carried";
export { packagesToCarry } from "./packages/package-modules";
export { CheckProcess } from "./processes/check-process";
export { CompilerProcess } from "./processes/compiler-process";
export type { CompilerRequest } from "./processes/compiler-process";
export { WarmGrader } from "./processes/warm-grader";
export { breakdown, hasStyle, hasUntoldCrash, outOf } from "./report/outline";
export { terminalReport } from "./report/terminal";
export { stopsAtCompiling, ungraded } from "./result";
export type {
  CheckResult,
  Columns,
  CompileError,
  Feedback,
  Graded,
  Replay,
  Result,
  SourceFile,
  StepResult,
} from "./result";
export { feedbackText, placeText } from "./score/feedback-text";
export { missingParts, missingPartText } from "./score/missing-parts";
export { nextCheck } from "./score/next";
export { obstacleText } from "./test-runner/obstacles";
export type { ProjectObstacle, Survey } from "./test-runner/obstacles";
export type { TestSuite } from "./test-runner/suite";
export { assertAllTestsRun } from "./test-runner/unrun-tests";
