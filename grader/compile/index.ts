// An entry point for kit/. All that needs the TypeScript compiler, which is slow to load.
export { analysis } from "../analysis";
export { helpAt, suggestionsAt } from "./completion";
export type { Help, Spot, Suggestion } from "./completion";
export { eachNode } from "./edits";
export { declaredIn, parse } from "./members";
export { settingsFolder } from "./options";
export { pathInProgram, programFor } from "./program";
export { reworded } from "./rewording";
export { givenFiles, reachableSources, sourcesFrom } from "./sources";
export type { Source } from "./sources";
export { emitAlone, translate } from "./translate";
export type { CompiledHandIn } from "./translation";
export { typeCheck } from "./type-check";
export { smallEdits } from "../edits/edits";
export { editing } from "../editor-stages";
export type { Marks, Question } from "../editor-stages";
export { libraryFor } from "../library/link";
export { projectFiles } from "../test-runner/project-files";
