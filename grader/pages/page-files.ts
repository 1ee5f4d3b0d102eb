// What the outside does for the DOM: it reads the project's files, and makes scripts ready to run.
import { decodeText } from "../base/encoding";
import type { Module } from "../compile/translation";
import { LIBRARY_PREFIX } from "../library/catalogue";
import type { SourceFile } from "../result";
import { PROBE_MODULE } from "../sandbox/guest/protocol";
import type { InterpreterUser } from "../sandbox/interpreter";
import { currentRerun } from "../sandbox/rerun";
import { scriptFor } from "./scripts";
import type { PageScript } from "./scripts";

/** When a test is run again to find the line at fault, a script's file may have other code. That is a module's, and keeps its name. */
function watchedScript(source: string, handIn: SourceFile[]): PageScript | undefined {
  const { code = {} } = currentRerun() ?? {};
  const file = handIn.find(
    ({ name, text }) => Object.hasOwn(code, name) && text.trim() === source.trim(),
  );
  // A module that has been given a scope of its own would declare no globals.
  if (!file || code[file.name].startsWith("module.parent")) return undefined;
  const script = code[file.name]
    .replace(`require("${PROBE_MODULE}")`, "arguments[1]")
    .replace("const __probe", "var __probe")
    .replace(new RegExp(`require\\("${LIBRARY_PREFIX}\\w+"\\);`, "g"), "");
  return { ...scriptFor(script, []), name: file.name };
}

/**
 * @param file what `fs` reads, in base64
 * @param modules those of the answer. One that is sealed runs in place of the text that `fs` shows for it.
 */
export function pageAnswers(
  file: (name: string) => string,
  handIn: SourceFile[],
  modules: Module[],
): Pick<InterpreterUser, "text" | "script"> {
  const textOf = (name: string): string | null => {
    if (!(JSON.parse(file("")) as string[]).includes(name)) return null;
    return decodeText(Uint8Array.from(atob(file(name)), (letter) => letter.charCodeAt(0))).text;
  };
  const sealedScript = (source: string): PageScript | undefined => {
    const { name = "", script } =
      modules.find((each) => each.script && textOf(each.name)?.trim() === source.trim()) ?? {};
    return script === undefined ? undefined : { ...scriptFor(script, []), name };
  };
  return {
    text: (name) => JSON.stringify(textOf(name)),
    script: (source) =>
      sealedScript(source) ?? watchedScript(source, handIn) ?? scriptFor(source, handIn),
  };
}
