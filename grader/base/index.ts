// An entry point for kit/. Small tools that know nothing of grading: errors, text, lists and settings files.
export { digest } from "./digest";
export { decodeText, doubtAbout } from "./encoding";
export { codeOf, fileTrouble, InputError, messageOf } from "./errors";
export { kitFile, pathOf, readText, readTexts } from "./files";
export { backupNameOf, keepCopy, textIn } from "./folder";
export type { Folder } from "./folder";
export { parseJson } from "./json";
export { commonest, grouped, median, sum, tally } from "./lists";
export { cellTexts, parseNotebook } from "./notebook";
export type { Cell, Notebook } from "./notebook";
export { randomWhole, seededRandom } from "./random";
export type { Random } from "./random";
export { checkedSettings, fields, numberFrom, readSettings, text } from "./settings-file";
export { bytesInForm, textFormOf } from "./text-form";
export type { TextForm } from "./text-form";
export type { Parameter, ParameterValue, Variation } from "./variation";
export {
  asCode,
  counted,
  listed,
  oneLine,
  printable,
  rounded,
  shortened,
  unicodeEscape,
  withoutSpaces,
} from "./words";
