// The files of a project that students must not get, by their names.
import path from "node:path";
import {
  filesMeantBy,
  hasTestName,
  importsIn,
  isCode,
  isInTestFolder,
  placeOfImport,
} from "../../../grader";
import { textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";

export type Privacy = "solution" | "secret" | "hidden-test";

const SOLUTION = String.raw`(?:(?:reference|model|sample|example)[-_ ]?)?(?:solutions?|soln|solved)|(?:model[-_ ]?)?answers|answer[-_ ]?key|model[-_ ]?answer`;

/** Such as "solution", "lab-1-solution", "completed_exercises" and Exercism's ".meta". */
export const SOLUTION_FOLDER = new RegExp(
  `^(?:\\.meta|(?:.*[-_. ])?(?:${SOLUTION})|(?:completed|finished)(?:[-_ ].*)?)$`,
  "i",
);

/** What sets "sum-solution.js", "sumSolution.js" and "solution_sum.js" apart from "sum.js". */
export const SOLUTION_MARK = new RegExp(
  `[-_. ]?(?:${SOLUTION})(?=\\.)|^(?:${SOLUTION})[-_ ]|[-_.](?:answer|sol|reference)(?=\\.\\w+$)`,
  "i",
);

const EXERCISM_SOLUTION = /^(proof\.ci|exemplar)\.[cm]?[jt]s$/;
const SECRET =
  /(^|\/)(\.env[^/]*|[^/]*\.(env|pem|key|p12|pfx)|id_(rsa|ed25519|ecdsa)|(secrets?|credentials|service-?account[^/]*)\.(json|ya?ml|txt))$/i;
const PRIVATE_WORD = /(?<![a-z])(hidden|private|secret|instructors?|staff)(?![a-z])/gi;

export function isTest(file: string): boolean {
  return (
    hasTestName(file.replace(/[-_](?=(test|spec)\.)/, ".")) ||
    (isInTestFolder(file) && isCode(file))
  );
}

function isNamedAsSolution(file: string): boolean {
  const [name, ...folders] = file.split("/").reverse();
  if (folders.some((folder) => SOLUTION_FOLDER.test(folder))) return true;
  return EXERCISM_SOLUTION.test(name) || SOLUTION_MARK.test(name);
}

/** The project's own files that one of them imports. */
export function importedBy(file: string, files: FileMap): string[] {
  return importsIn(textIn(files, file)).flatMap((specifier) => {
    const place = placeOfImport(file, specifier);
    return (place && filesMeantBy(place, file).find((name) => files.has(name))) || [];
  });
}

/** In some courses, students write their answer in solution.js or under solutions/. Then a test imports nothing else. */
function isStudentsToWrite(file: string, files: FileMap): boolean {
  // An empty file gives nothing away.
  if (isCode(file) && textIn(files, file).trim() === "") return true;
  const tests = [...files.keys()].filter((name) => isTest(name) && !isNamedAsSolution(name));
  const targets = tests.map((test) => importedBy(test, files).filter((name) => !isTest(name)));
  const hasStub = [...files.keys()].some(
    (name) =>
      isCode(name) &&
      !isTest(name) &&
      !isNamedAsSolution(name) &&
      plainNameOf(file) === path.posix.basename(name),
  );
  return !hasStub && targets.some((own) => own.includes(file) && own.every(isNamedAsSolution));
}

/** A file's name without the mark of a solution. */
export function plainNameOf(file: string): string {
  return path.posix.basename(file).replace(SOLUTION_MARK, "");
}

/** A word such as "secret" may be the subject, as in secret-handshake.js and its test. */
function soundsPrivate(file: string, code: string[]): boolean {
  const words = file.replace(/(?<=[a-z])(?=[A-Z])/g, "-").match(PRIVATE_WORD) ?? [];
  const isSubject = (word: string): boolean =>
    code.some((name) => name.toLowerCase().includes(word.toLowerCase()));
  return words.some((word) => !isSubject(word));
}

export function privateFiles(files: FileMap): Map<string, Privacy> {
  const names = [...files.keys()];
  const code = names.filter((name) => isCode(name) && !isTest(name));
  const stemOf = (file: string): string => path.posix.basename(file).split(".")[0];
  const subjects = names
    .filter(isCode)
    .flatMap((from) =>
      importedBy(from, files).filter(
        (name) => !soundsPrivate(from, []) || stemOf(name) === stemOf(from),
      ),
    )
    .filter((name) => code.includes(name));
  const importsOf = (isPrivate: boolean): Set<string> =>
    new Set(
      names
        .filter((name) => isCode(name) && soundsPrivate(name, subjects) === isPrivate)
        .flatMap((name) => importedBy(name, files)),
    );
  const [imported, ofHidden] = [importsOf(false), importsOf(true)];
  // A quiz may have its answers.js, and a to-do list its completed/.
  const ofProgram = new Set(
    code
      .filter((name) => !isNamedAsSolution(name) && !soundsPrivate(name, subjects))
      .flatMap((name) => importedBy(name, files))
      .filter((name) => !/sol(n|ution)|\.meta\//i.test(name)),
  );
  const privacyOf = (file: string): Privacy | undefined => {
    if (ofProgram.has(file)) return undefined;
    if (SECRET.test(file) && !imported.has(file)) return "secret";
    if (isNamedAsSolution(file)) return isStudentsToWrite(file, files) ? undefined : "solution";
    if (imported.has(file) || !soundsPrivate(file, subjects)) return undefined;
    return isTest(file) || ofHidden.has(file) ? "hidden-test" : "secret";
  };
  return new Map(
    names.flatMap((file) => {
      const privacy = privacyOf(file);
      return privacy ? [[file, privacy] as const] : [];
    }),
  );
}
