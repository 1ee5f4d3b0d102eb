// "bullseye-kit/games": what a game's shell imports. docs/games.md documents every name here.
export { readBytes, writeWhole } from "../../grader/node/files";
export { forUser, fromUser, realPath } from "../../grader/node/paths";
export { workFolder } from "../common/current-course";
export { print, remark, wantsColour } from "../common/output";
export * from "./portable-api";

export type { CompiledHandIn } from "../../grader/compile/translation";
export type { StudentCode } from "../../grader/sandbox/student-code";
export type { Arguments } from "../common/command";
export type { Frame, GameReview, GameShell } from "./game-shell";
