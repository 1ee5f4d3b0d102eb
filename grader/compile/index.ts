// An entry point for kit/. All that needs the TypeScript compiler, which is slow to load.
export { analysis } from "../analysis";
export { eachNode } from "./edits";
export { helpAt, suggestionsAt } from "./language";
export type { Help, Spot, Suggestion } from "./language";
export { declaredIn, parse } from "./members";
export { inItsScope, prepared } from "./module-forms";
export { mentionsNode } from "./node-types";
export { createProgram, pathInProgram } from "./program";
export { reworded } from "./rewording";
export { givenFiles, sourcesFrom } from "./sources";
export type { Source } from "./sources";
export type { CompiledHandIn } from "./translation";
export { typeCheck } from "./type-check";
export { editing } from "../editing";
export type { Marks, Question } from "../editing";
export { libraryFor, linked } from "../library/link";
