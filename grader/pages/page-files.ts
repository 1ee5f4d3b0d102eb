// What the outside does for the DOM: it reads the project's files, and makes scripts ready to run.
import { decodeText } from "../base/encoding";
import type { Module } from "../compile/translation";
import { isJavaScript } from "../course/project/file-kinds";
import { libraryFor, linked } from "../library/link";
import type { SourceFile } from "../result";
import type { InterpreterUser } from "../sandbox/interpreter";
import { isHtml } from "./asks";
import { scriptFor } from "./scripts";

/** @param file what `fs` reads, in base64 */
export function pageAnswers(
  file: (name: string) => string,
  handIn: SourceFile[],
): Pick<InterpreterUser, "text" | "script"> {
  return {
    text(name): string {
      if (!(JSON.parse(file("")) as string[]).includes(name)) return "null";
      const bytes = Uint8Array.from(atob(file(name)), (letter) => letter.charCodeAt(0));
      return JSON.stringify(decodeText(bytes).text);
    },
    script: (source) => scriptFor(source, handIn),
  };
}

/** The entries of the library that a page's scripts name, such as `Intl`. */
export function libraryOfPages(handIn: SourceFile[]): Module[] {
  const pages = handIn.filter(({ name }) => isHtml(name) || isJavaScript(name));
  return libraryFor(pages.map(({ name, text }) => linked({ name, code: text, imports: {} })));
}
