// An entry point for kit/. Running a student's code apart from any check.
export { LIBRARY_PREFIX, MODULES, OUTSIDE_MODULE } from "../library/catalogue";
export { DOM_FOLDER } from "../pages/protocol";
export { FaultError } from "./fault";
export { newInterpreter } from "./interpreter";
export type { MeterExports } from "./interpreter";
export { StudentCode } from "./student-code";
