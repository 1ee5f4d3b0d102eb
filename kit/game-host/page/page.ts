// One self-contained page: a game's shell, with an answer's code beside it.
import type { Program } from "../../../grader/sandbox/student-code";
import { readText } from "../../../grader/node/files";
import { html, page, script } from "../../../grader/base/html";
import { inPackage } from "../../../grader/node/paths";

const POLICY = "script-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:";

/** @param settings plain data for the shell */
export function gamePage({ assignment, translation }: Program, settings: object = {}): string {
  const modules = translation.modules.map(
    ({ name, imports, code }) =>
      `${JSON.stringify(name)}: { imports: ${JSON.stringify(imports)}, run(exports, require, module) {${code}\n} }`,
  );
  const css = [
    inPackage("kit", "games", "page", "page.css"),
    inPackage("kit", "games", assignment.name, "browser", "style.css"),
  ]
    .map(readText)
    .join("\n");
  return page(
    assignment.title,
    css,
    html`<body>
    ${script(`var bullseye = { settings: ${JSON.stringify(settings)}, modules: {${modules.join(",\n")}} };`)}
    ${script(readText(inPackage("dist", "browser", `${assignment.name}.js`)))}
  </body>`,
    POLICY,
  );
}
