// An entry point for kit/. All that needs the TypeScript compiler, which is slow to load.
export { analysis } from "../analysis";
export { helpAt, suggestionsAt } from "./completion";
export type { Help, Spot, Suggestion } from "./completion";
export { eachNode } from "./edits";
export { declaredIn, parse } from "./members";
export { inItsScope, prepared } from "./module-forms";
export { mentionsNode } from "./node-types";
export { createProgram, pathInProgram } from "./program";
export { reworded } from "./rewording";
export { givenFiles, sourcesFrom } from "./sources";
export type { Source } from "./sources";
export type { CompiledHandIn } from "./translation";
export { typeCheck } from "./type-check";
export { editing } from "../editor-stages";
export type { Marks, Question } from "../editor-stages";
export { libraryFor, linked } from "../library/link";
