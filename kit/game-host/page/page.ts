// One self-contained page: a game's shell, with an answer's code beside it.
import { kitFile, pathOf, readText } from "../../../grader/base";
import { page, scriptTag } from "../../../grader/report";
import type { CompiledHandIn, Module } from "../../../grader";
import { host } from "../../../grader";
import { ownLines } from "../../common/own-lines";
import type { ServedFile } from "./bridge";
import { COUNT_ROUND, withCountedLoops } from "./counted-loops";

const POLICY = "script-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:";

/** As bundle.ts describes it. Only the student's own modules have a map. */
function moduleText({ name, imports, code, map }: Module): string {
  const facts = `imports: ${JSON.stringify(imports)}, lines: [${ownLines(map)}], start: new Error()`;
  const body = map ? withCountedLoops(code) : code;
  return `${JSON.stringify(name)}: { ${facts}, run(exports, require, module, ${COUNT_ROUND}) {${body}\n} }`;
}

/** @param settings plain data for the shell */
export function gamePage(
  { assignment, translation }: CompiledHandIn,
  settings: object = {},
): string {
  const modules = translation.modules.map(moduleText);
  const folder = pathOf(assignment.course, "games", assignment.name, "browser");
  const styles = [kitFile("kit/game-host/page/page.css"), pathOf(folder, "style.css")];
  const css = styles.filter(host().files.exists).map(readText).join("\n");
  const scripts = [
    `var bullseye = { settings: ${JSON.stringify(settings)}, modules: {${modules.join(",\n")}} };`,
    host().pageScript(assignment.course, pathOf(folder, "main.ts")),
  ];
  return page({ title: assignment.title, css, isPlain: true, allows: POLICY, scripts });
}

/** The same page, which may now ask its own server to save. No other game page may ask any server for anything. */
export function withOpenedFile(markup: string, file: ServedFile): string {
  const facts = scriptTag(`var bullseyeFile = ${JSON.stringify(file)};`);
  return markup
    .replace("default-src 'none';", "$& connect-src 'self';")
    .replace("<body>", () => `<body>${facts}`);
}
