// "bullseye-kit/games": what a game's shell imports. docs/games.md documents every name here.
export { forUser, fromUser, readBytes, realPath, writeWhole } from "../../grader/node";
export { workFolder } from "../common/current-course";
export { print, remark, wantsColour } from "../common/output";
export * from "./portable-api";

export type { CompiledHandIn } from "../../grader/compile";
export type { StudentCode } from "../../grader/sandbox";
export type { Arguments } from "../common/command";
export type { Frame, GameReview, GameShell } from "./game-shell";
