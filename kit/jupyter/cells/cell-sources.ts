// All the code that a cell can reach, for the compiler and ready to run.
import { kitFile, readText } from "../../../grader/base";
import { emitAlone, givenFiles, sourcesFrom } from "../../../grader/compile";
import type { Source } from "../../../grader/compile";
import { gamesWith, givenFolders, loadCourse } from "../../../grader";
import type { Course, SourceFile } from "../../../grader";
import { assignmentCode } from "./assignment-code";
import { NOTEBOOK_MODULE } from "./compiled-cell";
import type { CellModule, CellQuestion } from "./compiled-cell";
import { withSteps } from "./with-steps";

export interface Reached {
  /** For the compiler. */
  sources: Source[];
  /** The cell itself, with the files that its imports mean. */
  cell: Source;
  /** The given code, and the student's files that belong to no assignment. */
  loose: Source[];
  /** Each assignment's files, as the grader runs them. */
  ofAssignments: CellModule[];
}

/** Imports all that earlier cells have imported, so that those names follow their files' edits. */
const EARLIER_IMPORTS = ".imports.ts";

let setting: { course: Course; given: Map<string, string> } | undefined;
/** The latest translation of each file. */
const translations = new Map<string, { source: string; module: CellModule }>();

export function courseSetting(folder: string): NonNullable<typeof setting> {
  if (setting) return setting;
  const course = loadCourse(folder);
  const given = givenFiles({
    course: course.folder,
    given: [...givenFolders(course.folder).keys()],
    name: "",
  });
  const helpers = [
    kitFile("kit/jupyter/lesson-helpers/api.d.ts"),
    ...gamesWith(course, "lessons/api.d.ts").values(),
  ];
  return (setting = {
    course,
    given: given.set(NOTEBOOK_MODULE, helpers.map(readText).join("\n")),
  });
}

function allReached({ memory, files, course }: CellQuestion, cell: SourceFile): Source[] {
  const imported = Object.values(memory.names).map((known) => known.imported?.module);
  const lines = files
    .filter(({ name }) => imported.includes(name))
    .map(({ name }) => `import ${JSON.stringify(`./${name}`)};`);
  const all = [...files, ...memory.cells, cell, { name: EARLIER_IMPORTS, text: lines.join("\n") }];
  return (
    sourcesFrom([cell.name, EARLIER_IMPORTS], all, courseSetting(course).given)
      // A lesson may show a mistake under @ts-expect-error, which a hand-in may not.
      .map((source) => (source.name === cell.name ? { ...source, ...cell } : source))
  );
}

export function reachedFrom(cell: SourceFile, question: CellQuestion): Reached {
  const { files, packages } = question;
  const { course } = courseSetting(question.course);
  const all = allReached(question, cell);
  const isFile = ({ name }: Source): boolean => files.some((file) => file.name === name);
  const assignmentOf = (source: Source): string | undefined =>
    course.assignmentNames.find((name) => source.name.startsWith(`${name}/`) && isFile(source));
  const assignments = [...new Set(all.flatMap((source) => assignmentOf(source) ?? []))];
  const graded = assignments.map((name) => {
    const wanted = all.filter((source) => assignmentOf(source) === name);
    return assignmentCode(course, name, files, wanted);
  });
  // An installed package is there for the compiler only, and the kernel loads it by its name.
  const others = all.filter((source) => !assignmentOf(source));
  const withPackages = others.map((source) => ({
    ...source,
    imports: { ...packages?.imports, ...source.imports },
  }));
  return {
    sources: [
      ...withPackages,
      ...graded.flatMap(({ sources }) => sources),
      ...(packages?.sources ?? []),
    ],
    cell: all.find(({ name }) => name === cell.name) as Source,
    loose: others.filter((source) => source.isGiven || isFile(source)),
    ofAssignments: graded.flatMap(({ modules }) => modules),
  };
}

/**
 * @param text what the student wrote
 * @param earlier the variables of earlier cells that it uses
 */
export function translated(
  source: Source,
  course: string,
  text: string = source.text,
  earlier: string[] = [],
): CellModule {
  const key = JSON.stringify([source, text, earlier]);
  const known = translations.get(source.name);
  if (known?.source === key) return known.module;
  const telling = withSteps(source, earlier);
  const { map, ...code } = emitAlone(telling.source, course);
  const written = source.isGiven ? undefined : { text, ...telling.written(map) };
  const module = { ...code, written };
  translations.set(source.name, { source: key, module });
  return module;
}
