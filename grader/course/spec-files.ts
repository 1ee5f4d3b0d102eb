// What the files of spec/<assignment>/ are, by their names.
import { pathOf, readText } from "../base/files";
import { host } from "../host";
import { isHiddenRun } from "../programs/run-files";
import type { SourceFile } from "../result";
import { isCode } from "./project/file-kinds";

/** The folder makes it a file of checks, whichever the ending. */
export const CHECK_FILE = /^checks\/.*\.(spec|test)\.ts$/;

/** The folders that have another job than to hold ordinary tests. */
const OTHER_FOLDERS = /^(checks|judges|specimens|sample)\//;

export function isTestOfSpec(file: string): boolean {
  return /(^|\/)[^./][^/]*\.(test|spec)\.[cm]?[jt]s$/.test(file) && !OTHER_FOLDERS.test(file);
}

export function isHiddenSpec(file: string): boolean {
  return /\.hidden\.(spec|test)\.[cm]?[jt]s$/.test(file) || isHiddenRun(file);
}

/** The spec's ordinary tests, and whatever may be their helpers. */
export function codeOfSpec(folder: string): SourceFile[] {
  return host()
    .files.filesUnder(folder)
    .filter((name) => isCode(name) && !OTHER_FOLDERS.test(name))
    .map((name) => ({ name, text: readText(pathOf(folder, name)) }));
}
