// "bullseye-kit/games": what a game's shell imports. docs/games.md documents every name here.
export { InputError } from "../../grader/base/errors";
export { fields, numberFrom, readSettings, text } from "../../grader/base/settings-file";
export { record } from "../../grader/canvas/picture";
export { FONTS, loadImage } from "../../grader/canvas/surface";
export { readBytes, writeWhole } from "../../grader/node/files";
export { forUser, fromUser } from "../../grader/node/paths";
export { SEED_RANGE } from "../common/command";
export { workFolder } from "../common/current-course";
export { print, wantsColour } from "../common/output";
export { inSandbox, isNotStarted } from "./in-sandbox";
export { gamePage } from "./page/page";

export type { CompiledHandIn } from "../../grader/compile/translation";
export type { StudentCode } from "../../grader/sandbox/student-code";
export type { Arguments } from "../common/command";
export type { Frame, GameShell } from "./game-shell";
