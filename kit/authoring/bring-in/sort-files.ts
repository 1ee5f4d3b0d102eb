// Decides what becomes of each file of a project: students get it, it is the solution, it is a hidden test, or it stays out.
import ignore from "ignore";
import { folderOf, isCode, isInside } from "../../../grader";
import { isProjectSettings, textIn, without } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { importedBy, privateFiles } from "../release/private-files";
import type { Privacy } from "../release/private-files";
import { innerSolution } from "./solution-files";

export type LeftOut = Exclude<Privacy, "hidden-test"> | "ignored" | "tool";

export interface SortedFiles {
  starter: FileMap;
  solution: FileMap;
  /** Under their names in the project. */
  hiddenTests: FileMap;
  leftOut: Map<string, LeftOut>;
}

/** What a build makes may be the solution, compiled. The course has its own packages. */
const OF_TOOLS =
  /(^|\/)(\.|(dist|coverage)\/|(package-lock\.json|yarn\.lock|pnpm-lock\.yaml)$)|~$|\.(bak|orig)$/;

/** Exercism's instructions, in the order in which its site shows them. */
const INSTRUCTIONS = ["introduction", "instructions", "instructions.append", "hints"];

/** Whether one of the project's .gitignore files names a file. */
function ignoredIn(files: FileMap): (file: string) => boolean {
  const lists = [...files.keys()]
    .filter((name) => /(^|\/)\.gitignore$/.test(name))
    .map((name) => ({ folder: folderOf(name), rules: ignore().add(textIn(files, name)) }));
  return (file) =>
    lists.some(
      ({ folder, rules }) =>
        isInside(file, folder) && rules.ignores(file.slice(folder ? folder.length + 1 : 0)),
    );
}

function withReadmes(files: FileMap): FileMap {
  const whole = new Map(files);
  for (const name of files.keys()) {
    const [, folder] = /^(.*\/|)\.docs\/instructions\.md$/.exec(name) ?? [];
    if (folder === undefined || files.has(`${folder}README.md`)) continue;
    const pages = INSTRUCTIONS.map((page) => textIn(files, `${folder}.docs/${page}.md`));
    whole.set(`${folder}README.md`, Buffer.from(pages.filter(Boolean).join("\n")));
  }
  return whole;
}

export function sortFiles(found: FileMap): SortedFiles {
  const files = withReadmes(found);
  const [privacy, isIgnored] = [privateFiles(files), ignoredIn(files)];
  // Git tracks a file that it was given, whatever .gitignore says.
  const kept = [...files.keys()].filter(
    (file) => isCode(file) && !privacy.has(file) && !isIgnored(file),
  );
  const imported = new Set(kept.flatMap((file) => importedBy(file, files)));
  const isNeeded = (file: string): boolean =>
    imported.has(file) &&
    isCode(file) &&
    !/(^|\/)(build|out|lib)\//.test(file) &&
    !files.has(file.replace(/js$/, "ts"));
  const fateOf = (file: string): Privacy | LeftOut | undefined => {
    if (privacy.has(file)) return privacy.get(file);
    if (OF_TOOLS.test(file) && !isProjectSettings(file)) return "tool";
    return isIgnored(file) && !isNeeded(file) ? "ignored" : undefined;
  };
  const fates = new Map([...files.keys()].map((file) => [file, fateOf(file)]));
  const only = (fate?: Privacy): FileMap => without(files, (file) => fates.get(file) !== fate);
  const starter = only();
  return {
    starter,
    solution: innerSolution(only("solution"), starter),
    hiddenTests: only("hidden-test"),
    leftOut: new Map(
      [...fates].flatMap(([file, fate]) =>
        fate && fate !== "hidden-test" ? [[file, fate] as const] : [],
      ),
    ),
  };
}
