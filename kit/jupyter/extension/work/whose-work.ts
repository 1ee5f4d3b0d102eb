// Whose work this tab has open. All that tabs share, or that the browser stores, is kept apart by it.
import { PageConfig } from "@jupyterlab/coreutils";
import { OPTIONS } from "../config";

/** Differs between courses, between work/ folders, and between the students of one browser. */
export function workId(): string {
  return PageConfig.getBaseUrl() + PageConfig.getOption(OPTIONS.workKey);
}

/** Only the site knows it. */
export function studentName(): string | undefined {
  return PageConfig.getOption(OPTIONS.student) || undefined;
}

/** For a part of a file's name. */
export function dashed(text: string): string {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "";
}

/** On a shared computer, the downloads of all students lie in one folder. */
export function withStudentName(file: string): string {
  const name = dashed(studentName() ?? "");
  return name ? file.replace(/\.\w+$/, (ending) => `-${name}${ending}`) : file;
}
