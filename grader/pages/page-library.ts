// Runs in the compiler's process, because in a browser only that one has the library's files.
import type { Module } from "../compile/translation";
import { isJavaScript } from "../course/project/file-kinds";
import type { HandIn } from "../intake/hand-in";
import { libraryFor, linked } from "../library/link";
import { isHtml } from "./asks";

/** The entries of the library that a page's scripts name, such as `Intl`. */
export function libraryOfPages({ assignment, files }: HandIn): Module[] {
  if (!assignment.project.hasPages) return [];
  const pages = files.filter(({ name }) => isHtml(name) || isJavaScript(name));
  return libraryFor(pages.map(({ name, text }) => linked({ name, code: text, imports: {} })));
}
