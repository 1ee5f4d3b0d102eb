// Why a cell does not compile. The commonest slips are recognised, and the rest get the grader's wording.
import path from "path-browserify";
import { shortened, textIn } from "../../../grader/base";
import { reworded } from "../../../grader/compile";
import { exportsName, folderOf, renamedText } from "../../../grader";
import { parameterText, whereItBelongs } from "./misplaced-code";
import type { Lesson } from "./misplaced-code";
import { mayHoldCode } from "../../workspace/lost-files";
import type { ReadableWork } from "../../workspace/lost-files";
import { importsIn, namesMadeIn } from "./cell-syntax";
import { NEEDS_ARROW } from "./errors";

export interface CellDiagnostic {
  code: number;
  messageText: string;
  /** Counted from 0. */
  line: number;
}

/** What lies around a cell. */
export interface Surroundings extends Lesson {
  /** The names that earlier cells have made. */
  made: string[];
  /** Those of them that were not imported, and are no variables. */
  constants: string[];
  work: ReadableWork;
  /** Of its notebook, in work/. */
  folder: string;
}

const MAX_DIAGNOSTICS = 5;
const [UNKNOWN_NAME, NO_SUCH_EXPORT, NOT_A_MODULE, NO_SUCH_MODULE, MISSPELT_NAME] = [
  2304, 2305, 2306, 2307, 2552,
];

const [ASSIGNS_CONSTANT, ASSIGNS_IMPORT] = [2588, 2632];
/** How the compiler tells apart two types of one name. */
const WRONG_ARGUMENT = 2345;
const OF_A_CELL = /import\("[^"]*\.cell-\d+"\)\.([^\s'<[]+)/;

function unknownName(
  name: string,
  plain: string,
  guess: string | undefined,
  cell: string,
  around: Surroundings,
): string {
  const { cells, made } = around;
  const maker = cells.find((other) => other !== cell && namesMadeIn(other).includes(name));
  if (maker) {
    const start = shortened(maker.trim().split("\n")[0], 50);
    return `"${name}" is made by a cell that has not run yet. Run the one that begins: ${start}`;
  }
  // The compiler also guesses among the browser's hundreds of names.
  const isNear =
    guess && (made.includes(guess) || cell.includes(guess) || /^(console|Math)$/.test(guess));
  const unknown = isNear ? plain : `Nothing here is called "${name}". Check its spelling.`;
  const advice = parameterText(name, around) ?? "If a cell above makes it, run that cell first.";
  return `${unknown} ${advice}`;
}

/** Looks for the export in the other files of the folder. */
function renamedFile(cell: string, line: string, around: Surroundings): string | undefined {
  const { specifier, exported } =
    importsIn(cell).find((each) => line.includes(each.specifier)) ?? {};
  if (!specifier || !exported) return undefined;
  const { work, folder } = around;
  const wanted = path.join(folder, specifier.replace(/(\.[jt]s)?$/, ".ts"));
  if (wanted.startsWith("..")) return undefined;
  const holder = work
    .pathsUnder(folderOf(wanted))
    .filter((name) => name !== wanted && folderOf(name) === folderOf(wanted) && mayHoldCode(name))
    .find((name) => exportsName({ name, text: textIn(work, name) }, exported));
  return holder && renamedText(path.basename(holder), path.basename(wanted));
}

function explained(
  { code, messageText, line: at }: CellDiagnostic,
  cell: string,
  around: Surroundings,
): string {
  const line = cell.split("\n")[at]?.trim() ?? "";
  const plain = reworded(code, messageText.split("\n"), line);
  const [name, guess] = [...messageText.matchAll(/'([^']*)'/g)].map(([, quoted]) => quoted);
  const [, remade] = OF_A_CELL.exec(messageText) ?? [];
  if (remade)
    return `${remade} has been made twice, and this line mixes the two. Run the cells that use ${remade} again, from the top.`;
  if (code === WRONG_ARGUMENT && /^stepThrough\((?!.*=>)/.test(line)) return NEEDS_ARROW;
  // To the compiler, all that an earlier cell made is an import.
  if (code === ASSIGNS_IMPORT && around.constants.includes(name))
    return reworded(ASSIGNS_CONSTANT, messageText.split("\n"), line);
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
  const place = whereItBelongs(cell, around);
  if (place) return [place];
  const firstOfEach = new Map<string, CellDiagnostic>();
  for (const diagnostic of diagnostics.slice(0, MAX_DIAGNOSTICS)) {
    const words = explained(diagnostic, cell, around);
    if (!firstOfEach.has(words)) firstOfEach.set(words, diagnostic);
  }
  return [...firstOfEach].map(([words, { line }]) => `Line ${line + 1}: ${words}`);
}
