// The part of "bullseye-kit/games" that is the same on Node and in a browser.
import { host } from "../../grader";

export { fields, InputError, numberFrom, readSettings, text } from "../../grader/base";
export { FONTS, loadImage, record } from "../../grader/canvas";
export { SEED_RANGE } from "../common/command";
export { inSandbox, isNotStarted } from "./in-sandbox";
export { gamePage } from "./page/page";

export const namesIn = (folder: string): string[] => host().files.namesIn(folder);
export const sizeOf = (file: string): number | undefined => host().files.sizeOf(file);
