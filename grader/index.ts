// An entry point for kit/. The core: courses, hand-ins, grading and results. It runs in Node and in a browser alike.
export type { OnVerdict } from "./fair-grade";
export { NOT_STARTED } from "./compile/translation";
export type { CompiledHandIn, Module } from "./compile/translation";
export {
  isHiddenSpec,
  isProject,
  loadAssignment,
  loadAssignments,
  requiredFiles,
  solutionFolder,
  solvedFiles,
  specFiles,
  testFiles,
  titleFor,
  usesTests,
} from "./course/assignment";
export type { Assignment } from "./course/assignment";
export {
  COURSE_FILE,
  EDITION_FILE,
  gamesWith,
  givenFolders,
  isEdition,
  loadCourse,
} from "./course/course";
export type { Course } from "./course/course";
export { LATE_TERMS } from "./course/late-terms";
export { MEASURED_FILE, solutionOf } from "./course/measured";
export {
  declaresTests,
  hasTestName,
  isBulk,
  isCode,
  isConfiguration,
  isInTestFolder,
  isJavaScript,
  isJson,
} from "./course/project/file-kinds";
export { filesMeantBy, importsIn, packageOf, placeOfImport } from "./course/project/imports";
export { filesOfProject, isOfTests, textsOfProject } from "./course/project/project";
export type { UnrunTest } from "./course/project/project";
export { reachedBy } from "./course/project/reach";
export { loadRubric, rubricNotes } from "./course/rubric";
export type { HandParts, Rubric } from "./course/rubric";
export { codeOfSpec, isTestOfSpec } from "./course/spec-files";
export { HIDDEN_STEP } from "./course/weights";
export { DEFAULT_SEED, ungradedFor } from "./grade";
export type { GradeOptions } from "./grade";
export { asTask, host } from "./host";
export { contentsOf, isRead, linkObstacle } from "./intake/contents";
export type { Contents, FoundFile, Obstacle } from "./intake/contents";
export { isStarter, isTouched, withoutKit } from "./intake/copies";
export { emptyHandIn } from "./intake/hand-in";
export type { HandIn, OpenHandIn } from "./intake/hand-in";
export { handInFrom } from "./intake/intake";
export { copiesIn, filesFor } from "./intake/likely-copies";
export { placeLooseHelpers } from "./intake/loose-files";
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
export { isTestFile } from "./intake/own-files";
export { exportsName, holderOf, renamedText } from "./intake/renamed";
export { inMegabytes, LIMITS, MB, TRACE_SIZES } from "./limits";
export { failingSolutionText, fingerprintOf } from "./measure";
export { isGuess, noteText, textsOf } from "./notes";
export type { Note } from "./notes";
export { PACKAGES_FILE } from "./packages/carried";
export { needOf } from "./packages/needs";
export { isPackageName, isRunner } from "./packages/offered";
export { packagesToCarry } from "./packages/package-modules";
export { isHtml, isMarkup, placeOfAddress } from "./pages/asks";
export { CheckProcess } from "./processes/check-process";
export { CompilerProcess } from "./processes/compiler-process";
export type { CompilerRequest } from "./processes/compiler-process";
export { WarmGrader } from "./processes/warm-grader";
export { commandOf, ENDLESS } from "./programs/failure";
export { loadRun } from "./programs/load-run";
export { PROGRAM_ENTRIES } from "./programs/offered";
export { everyFileOf, isAmongRuns, isRun, runsAmong, runsOf } from "./programs/run-files";
export { screenOf, tidyLine } from "./programs/screen";
export { outputOfSolution } from "./programs/solution-output";
export type { Tried } from "./programs/try-program";
export { breakdown, hasStyle, hasUntoldCrash, outOf } from "./report/outline";
export { terminalReport } from "./report/terminal";
export { stopsAtCompiling, ungraded } from "./result";
export type {
  CheckResult,
  Columns,
  CompileError,
  Feedback,
  Graded,
  Result,
  ScreenLine,
  SourceFile,
  StepResult,
  StudentTest,
} from "./result";
export { ceilingText } from "./score/ceiling";
export { feedbackText, placeText } from "./score/feedback-text";
export { missingParts, missingPartText } from "./score/missing-parts";
export { nextCheck } from "./score/next";
export { anyFileLike, loadProjectRules, PROJECT_RULES_FILE } from "./style/project-rules";
export type { ProjectRules } from "./style/project-rules";
export { FAULTS } from "./student-tests/misses";
export { STUDENT_TESTS_STEP } from "./student-tests/step";
export type { TrialOutcome } from "./student-tests/trial";
export {
  areForStudents,
  CARRIED_FILE,
  CHOSEN_FILE,
  chosenVersions,
  fingerprintOfVersions,
  versionsFrom,
} from "./student-tests/wrong-versions";
export type {
  Change,
  StoredVersions,
  Versions,
  WrongVersion,
} from "./student-tests/wrong-versions";
export { obstacleText } from "./test-runner/obstacles";
export type { ProjectObstacle } from "./test-runner/obstacles";
export type { TestSuite } from "./test-runner/suite";
export { assertAllTestsRun } from "./test-runner/unrun-tests";
