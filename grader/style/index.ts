// An entry point for kit/. The style rules as ESLint's own program takes them, which is slow to load.
export { programOf, sourcesOf } from "../analysis";
export { findingsThatCount } from "../score/style";
export { rulesByFile } from "./config";
export type { StyleRules } from "./config";
export { configFor } from "./eslint";
export type { LintMessage, Parsed } from "./eslint";
export { findingsIn } from "./lint";
export { loadProjectRules } from "./project-rules";
