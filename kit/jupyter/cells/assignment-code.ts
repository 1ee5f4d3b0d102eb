// A folder of work/ that is an assignment is checked and translated as a hand-in is: with its own settings, aliases and packages.
import {
  programFor,
  projectFiles,
  reachableSources,
  settingsFolder,
  translate,
  typeCheck,
} from "../../../grader/compile";
import type { Source } from "../../../grader/compile";
import { loadAssignment } from "../../../grader";
import type { Course, HandIn, SourceFile } from "../../../grader";
import type { CellModule } from "./compiled-cell";
import { doesNotCompileText } from "./errors";
import { withSteps } from "./with-steps";

/** All names are places in work/. */
interface AssignmentCode {
  sources: Source[];
  modules: CellModule[];
}

/** The library's `fs`, and the module from which it gets the project's files. */
const [FS, OUTSIDE] = ["<library>/fs", "<outside>"];
/** The given code and the rest of the library are the same for all assignments. */
const SHARED = /^(bullseye-kit\/|<library>\/(?!fs))/;

/** By assignment, with the files that it was made from. */
const latest = new Map<string, { key: string; code: AssignmentCode }>();

function filesModule({ assignment, files }: HandIn): CellModule {
  const read = projectFiles(assignment, files);
  const names = ["", ...(JSON.parse(read("")) as string[])];
  const contents = JSON.stringify(names.map((name) => [name, read(name)]));
  const code = `const all = new Map(${contents}); exports.file = (name) => all.get(name) ?? "";`;
  return { name: OUTSIDE, imports: {}, code };
}

/** @param wanted the files that cells lead to */
function compiled(handIn: HandIn, wanted: string[]): AssignmentCode {
  const { assignment } = handIn;
  const placeOf = (name: string): string =>
    SHARED.test(name) ? name : `${assignment.name}/${name}`;
  const placed = <Code extends Pick<Source, "name" | "imports">>(code: Code): Code => {
    const imports = Object.entries(code.imports).map(([key, name]) => [key, placeOf(name)]);
    return { ...code, name: placeOf(code.name), imports: Object.fromEntries(imports) as object };
  };
  const all = reachableSources(handIn, wanted);
  const own = all.filter(({ isGiven }) => !isGiven);
  const errors = typeCheck(programFor(settingsFolder(assignment), all), all, []);
  const telling = own.map((source) => withSteps(source));
  const modules = translate(
    assignment,
    telling.map(({ source }) => source),
  ).modules.flatMap(({ map, ...module }): CellModule[] => {
    if (module.name === FS)
      return [
        { ...module, imports: { ...module.imports, [OUTSIDE]: OUTSIDE } },
        filesModule(handIn),
      ];
    const index = own.findIndex(({ name }) => name === module.name);
    if (index < 0) return [module];
    const found = errors.filter(({ file }) => file === module.name);
    const error = found.length > 0 ? doesNotCompileText(placeOf(module.name), found) : undefined;
    const written = { text: own[index].text, ...telling[index].written(map) };
    return [{ ...module, written, error }];
  });
  return { sources: own.map(placed), modules: modules.map(placed) };
}

/**
 * @param work all the student's files
 * @param wanted those of this assignment that cells lead to
 */
export function assignmentCode(
  course: Course,
  name: string,
  work: SourceFile[],
  wanted: SourceFile[],
): AssignmentCode {
  const inside = (all: SourceFile[]): SourceFile[] =>
    all
      .filter((file) => file.name.startsWith(`${name}/`))
      .map(({ name: place, text }) => ({ name: place.slice(name.length + 1), text }));
  const [files, roots] = [inside(work), inside(wanted).map((file) => file.name)];
  const key = JSON.stringify([files, roots.sort()]);
  const known = latest.get(name);
  if (known?.key === key) return known.code;
  const code = compiled({ assignment: loadAssignment(course, name), files, notes: [] }, roots);
  latest.set(name, { key, code });
  return code;
}
