// Why a cell does not compile. The commonest slips are recognised, and the rest get the grader's wording.
import fs from "node:fs";
import path from "node:path";
import { readText } from "../../../grader/base/files";
import { shortened } from "../../../grader/base/words";
import { reworded } from "../../../grader/compile/rewording";
import { loadAssignments } from "../../../grader/course/assignment";
import { currentCourse } from "../../common/current-course";
import { importsIn, methodIn, namesMadeIn } from "./cell-syntax";
import type { CellDiagnostic } from "../kernel/tslab";

const MAX_DIAGNOSTICS = 5;
const [UNKNOWN_NAME, NO_SUCH_EXPORT, NOT_A_MODULE, NO_SUCH_MODULE, MISSPELT_NAME] = [
  2304, 2305, 2306, 2307, 2552,
];

function belongsInFile(method: string): string {
  const declares = new RegExp(`^\\s+(public )?${method.replace(/\W/g, "")}\\(.*\\{`, "m");
  const files = loadAssignments(currentCourse()).flatMap(({ name, starter }) =>
    starter.filter(({ text }) => declares.test(text)).map((file) => `${name}/${file.name}`),
  );
  const place = files.length === 1 ? files[0] : "its file";
  return `${method} is a method, so it cannot stand in a cell. Write it inside its class in ${place}, save that, and then run the cell that tries it.`;
}

/** The cells of the notebook that this kernel was started for, as last saved. */
function savedCells(): string[] {
  try {
    const file = path.basename(process.env.JPY_SESSION_NAME ?? "");
    const { cells } = JSON.parse(readText(file)) as {
      cells: { cell_type: string; source: string | string[] }[];
    };
    return cells
      .filter((cell) => cell.cell_type === "code")
      .map(({ source }) => [source].flat().join(""));
  } catch {
    return [];
  }
}

function unknownName(
  name: string,
  plain: string,
  guess: string | undefined,
  cell: string,
  made: string[],
): string {
  const maker = savedCells().find((other) => other !== cell && namesMadeIn(other).includes(name));
  if (maker) {
    const start = shortened(maker.trim().split("\n")[0], 50);
    return `"${name}" is made by a cell that has not run yet. Run the one that begins: ${start}`;
  }
  // The compiler also guesses among the browser's hundreds of names.
  const isNear =
    guess && (made.includes(guess) || cell.includes(guess) || /^(console|Math)$/.test(guess));
  return `${isNear ? plain : `Nothing here is called "${name}". Check its spelling.`} If a cell above makes it, run that cell first.`;
}

/** Looks for the export in the other files of the folder. */
function renamedFile(cell: string, line: string): string | undefined {
  const { specifier, exported } =
    importsIn(cell).find((each) => line.includes(each.specifier)) ?? {};
  const folder = path.posix.dirname(specifier ?? "");
  if (!specifier || !exported || !fs.existsSync(folder)) return undefined;
  const wanted = path.posix.basename(specifier).replace(/(\.[jt]s)?$/, ".ts");
  const exports = new RegExp(`^export \\w+ ${exported.replaceAll("$", "\\$")}\\b`, "m");
  const holder = fs
    .readdirSync(folder, { withFileTypes: true })
    .find(
      (entry) =>
        entry.isFile() &&
        entry.name !== wanted &&
        !entry.name.endsWith(".bak") &&
        exports.test(readText(path.join(folder, entry.name))),
    );
  return (
    holder &&
    `${exported} is in ${holder.name}, but the lessons and the grader look for it in ${wanted}. Give the file that name again.`
  );
}

function explained(
  { code, messageText, fileName, start }: CellDiagnostic,
  cell: string,
  made: string[],
): string {
  const line = fileName ? "" : (cell.split("\n")[start.line]?.trim() ?? "");
  const plain = reworded(code, messageText.split("\n"), line);
  if (fileName) return plain;
  const [name, guess] = [...messageText.matchAll(/'([^']*)'/g)].map(([, quoted]) => quoted);
  if (code === UNKNOWN_NAME && !plain.startsWith("Nothing")) return plain;
  if ([UNKNOWN_NAME, MISSPELT_NAME].includes(code))
    return unknownName(name, plain, guess, cell, made);
  return (
    ([NO_SUCH_EXPORT, NOT_A_MODULE, NO_SUCH_MODULE].includes(code) && renamedFile(cell, line)) ||
    plain
  );
}

/** @param made the names that earlier cells have made */
export function cellTrouble(cell: string, diagnostics: CellDiagnostic[], made: string[]): string[] {
  const method = methodIn(cell);
  if (method) return [belongsInFile(method)];
  return diagnostics.slice(0, MAX_DIAGNOSTICS).map((diagnostic) => {
    const { fileName, start } = diagnostic;
    return `${fileName ? `${fileName}, line` : "Line"} ${start.line + 1}: ${explained(diagnostic, cell, made)}`;
  });
}
