// Why a cell does not compile. The commonest slips are recognised, and the rest get the grader's wording.
import path from "path-browserify";
import { shortened } from "../../../grader/base/words";
import { reworded } from "../../../grader/compile/rewording";
import { loadAssignments } from "../../../grader/course/assignment";
import type { Course } from "../../../grader/course/course";
import { exportsName, renamedText } from "../../../grader/intake/renamed";
import type { SourceFile } from "../../../grader/result";
import { importsIn, methodIn, namesMadeIn } from "./cell-syntax";

export interface CellDiagnostic {
  code: number;
  messageText: string;
  fileName?: string;
  start: { line: number };
}

/** What lies around a cell. */
export interface Surroundings {
  course: Course;
  /** The code cells of its notebook. */
  cells: string[];
  /** The names that earlier cells have made. */
  made: string[];
  /** @param folder as a cell's import names it */
  filesIn(folder: string): SourceFile[];
}

const MAX_DIAGNOSTICS = 5;
const [UNKNOWN_NAME, NO_SUCH_EXPORT, NOT_A_MODULE, NO_SUCH_MODULE, MISSPELT_NAME] = [
  2304, 2305, 2306, 2307, 2552,
];

function belongsInFile(method: string, course: Course): string {
  const declares = new RegExp(`^\\s+(public )?${method.replace(/\W/g, "")}\\(.*\\{`, "m");
  const files = loadAssignments(course).flatMap(({ name, starter }) =>
    starter.filter(({ text }) => declares.test(text)).map((file) => `${name}/${file.name}`),
  );
  const place = files.length === 1 ? files[0] : "its file";
  return `${method} is a method, so it cannot stand in a cell. Write it inside its class in ${place}, and then run the cell that tries it.`;
}

function unknownName(
  name: string,
  plain: string,
  guess: string | undefined,
  cell: string,
  { cells, made }: Surroundings,
): string {
  const maker = cells.find((other) => other !== cell && namesMadeIn(other).includes(name));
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
function renamedFile(cell: string, line: string, { filesIn }: Surroundings): string | undefined {
  const { specifier, exported } =
    importsIn(cell).find((each) => line.includes(each.specifier)) ?? {};
  if (!specifier || !exported) return undefined;
  const wanted = path.basename(specifier).replace(/(\.[jt]s)?$/, ".ts");
  const holder = filesIn(path.dirname(specifier)).find(
    (file) => file.name !== wanted && !file.name.endsWith(".bak") && exportsName(file, exported),
  );
  return holder && renamedText(holder.name, wanted);
}

function explained(
  { code, messageText, fileName, start }: CellDiagnostic,
  cell: string,
  around: Surroundings,
): string {
  const line = fileName ? "" : (cell.split("\n")[start.line]?.trim() ?? "");
  const plain = reworded(code, messageText.split("\n"), line);
  if (fileName) return plain;
  const [name, guess] = [...messageText.matchAll(/'([^']*)'/g)].map(([, quoted]) => quoted);
  if (code === UNKNOWN_NAME && !plain.startsWith("Nothing")) return plain;
  if ([UNKNOWN_NAME, MISSPELT_NAME].includes(code))
    return unknownName(name, plain, guess, cell, around);
  return (
    ([NO_SUCH_EXPORT, NOT_A_MODULE, NO_SUCH_MODULE].includes(code) &&
      renamedFile(cell, line, around)) ||
    plain
  );
}

export function cellTrouble(
  cell: string,
  diagnostics: CellDiagnostic[],
  around: Surroundings,
): string[] {
  const method = methodIn(cell);
  if (method) return [belongsInFile(method, around.course)];
  return diagnostics.slice(0, MAX_DIAGNOSTICS).map((diagnostic) => {
    const { fileName, start } = diagnostic;
    return `${fileName ? `${fileName}, line` : "Line"} ${start.line + 1}: ${explained(diagnostic, cell, around)}`;
  });
}
