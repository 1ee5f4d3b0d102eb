// The part of "bullseye-kit/games" that is the same on Node and in a browser.
import { host } from "../../grader/host";

export { InputError } from "../../grader/base/errors";
export { fields, numberFrom, readSettings, text } from "../../grader/base/settings-file";
export { record } from "../../grader/canvas/picture";
export { FONTS, loadImage } from "../../grader/canvas/surface";
export { SEED_RANGE } from "../common/command";
export { inSandbox, isNotStarted } from "./in-sandbox";
export { gamePage } from "./page/page";

export const namesIn = (folder: string): string[] => host().files.namesIn(folder);
export const sizeOf = (file: string): number | undefined => host().files.sizeOf(file);
