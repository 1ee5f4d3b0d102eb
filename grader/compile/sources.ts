// The only files that the compiler can see: the hand-in's, and the given code.
import ts from "typescript";
import { InputError } from "../base/errors";
import { readTexts } from "../base/files";
import { isProject, requiredFiles, usesTests } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { givenFolders } from "../course/course";
import { isCode, isJson } from "../course/project/file-kinds";
import { filesMeantBy, placeOfImport } from "../course/project/imports";
import type { Alias } from "../course/project/imports";
import type { HandIn } from "../intake/hand-in";
import { isMeantAs } from "../intake/names";
import { LIMITS, tooLargeText } from "../limits";
import { packageForAnswer } from "../packages/offered";
import { scriptsOf } from "../pages/asks";
import type { SourceFile } from "../result";
import { GIVEN_PREFIX } from "./translation";

export interface Source {
  name: string;
  text: string;
  isGiven: boolean;
  imports: Record<string, string>;
}

const givenTexts = new Map<string, SourceFile[]>();

/** The given code's files, under the names that they have as modules. */
export function givenFiles({
  course,
  given,
  name: assignment,
}: Pick<Assignment, "course" | "given" | "name">): Map<string, string> {
  const files = given.flatMap((game) => {
    const folder = givenFolders(course).get(game);
    if (!folder)
      throw new Error(
        `${assignment} is given "${game}", but there is no games/${game}/given/index.ts. Put its given code in that folder.`,
      );
    const texts = givenTexts.get(folder) ?? readTexts(folder);
    givenTexts.set(folder, texts);
    return texts.map(({ name, text }) => [`${GIVEN_PREFIX}${game}/${name}`, text] as const);
  });
  return new Map(files);
}

/** Disarms comments that would switch the compiler off or point it elsewhere, keeping every position. */
function withoutDirectives(text: string): string {
  return text
    .replace(/(@ts)-(?=nocheck|ignore|expect-error)/gi, "$1_")
    .replace(/^(\s*\/\/)\/(?=\s*<)/gm, "$1 ");
}

/** What an assignment adds to the plain rules for imports. */
interface ImportRules {
  /** How many files the hand-in may import. */
  most: number;
  aliases: Alias[];
  /** The module for an import that is none of the files: a package, or a required file that is missing. */
  otherTarget(from: string, specifier: string): string | undefined;
}

const PLAIN_RULES: ImportRules = {
  most: LIMITS.modules,
  aliases: [],
  otherTarget: () => undefined,
};

function resolve(
  from: string,
  specifier: string,
  names: string[],
  required: string[],
  aliases: Alias[],
): string | undefined {
  const place = placeOfImport(from, specifier, aliases);
  if (place === undefined)
    return names.find((name) => name === `${specifier}/index.ts` && name.startsWith(GIVEN_PREFIX));
  const wanted = filesMeantBy(place, from);
  // Required files have been renamed and brought together, and Windows and macOS ignore letter case.
  const meansRequired = (name: string): boolean =>
    wanted.some((other) => isMeantAs(other, name) && !/\/index\.\w+$/.test(other)) &&
    !/(^|\/)(solution|starter)s?\//i.test(place);
  return (
    wanted.find((name) => names.includes(name)) ??
    names.find((name) => wanted.some((other) => other.toLowerCase() === name.toLowerCase())) ??
    required.find((name) => names.includes(name) && meansRequired(name))
  );
}

function rulesOf(assignment: Assignment): ImportRules {
  const { aliases } = assignment.project;
  return {
    aliases,
    most: LIMITS.modules + (isProject(assignment) ? assignment.starter.length : 0),
    otherTarget(from, specifier): string | undefined {
      const place = placeOfImport(from, specifier, aliases);
      if (place !== undefined)
        return filesMeantBy(place, from).find((name) => Object.hasOwn(assignment.files, name));
      return usesTests(assignment) ? packageForAnswer(assignment, specifier) : undefined;
    },
  };
}

/** The required and the tested files, the given code, and everything that these import. A stray scratch file costs nothing. */
export function reachableSources(
  { assignment, files, tooLarge }: HandIn,
  more: string[] = [],
): Source[] {
  // The student's tests are translated as tests, in student-tests/.
  const required = requiredFiles(assignment).filter(
    (name) => !assignment.studentTests.includes(name),
  );
  const scripts = assignment.project.hasPages ? scriptsOf(files) : [];
  const roots = [...required, ...assignment.testedFiles, ...scripts, ...more];
  // An answer may import one of the tests' helpers. It gets the course's, without the tests' rights.
  const helpers = assignment.starter.filter(({ name }) =>
    assignment.project.testSupport.includes(name),
  );
  return sourcesFrom(
    roots,
    [...files, ...helpers],
    givenFiles(assignment),
    tooLarge,
    rulesOf(assignment),
  );
}

/** Names that begin in these ways are the course's and the kit's modules. */
function mayBeOwn(name: string): boolean {
  return (isCode(name) || isJson(name)) && !name.startsWith(GIVEN_PREFIX) && !name.startsWith("<");
}

export function sourcesFrom(
  required: string[],
  files: SourceFile[],
  given: Map<string, string>,
  tooLarge: string[] = [],
  rules: ImportRules = PLAIN_RULES,
): Source[] {
  const own = new Map(
    files.filter(({ name }) => mayBeOwn(name)).map(({ name, text }) => [name, text]),
  );
  const names = [...own.keys(), ...given.keys(), ...tooLarge];
  const queue = new Set([
    ...required.filter((name) => own.has(name)),
    ...[...given.keys()].filter((name) => /^[^/]+\/[^/]+\/index\.ts$/.test(name)),
  ]);
  const sources: Source[] = [];
  for (const name of queue) {
    const written = own.get(name) ?? "";
    const text = given.get(name) ?? (isJson(name) ? written : withoutDirectives(written));
    const imports: Record<string, string> = {};
    for (const { fileName: specifier } of ts.preProcessFile(text, true, true).importedFiles) {
      const file = resolve(name, specifier, names, required, rules.aliases);
      const target = file ?? rules.otherTarget(name, specifier);
      if (target === undefined) continue;
      if (tooLarge.includes(target)) throw new InputError(tooLargeText(target));
      imports[specifier] = target;
      if (file) queue.add(file);
    }
    sources.push({ name, text, imports, isGiven: given.has(name) });
    if (sources.filter((source) => !source.isGiven).length > rules.most) {
      throw new InputError(
        `The hand-in imports more than ${rules.most} files. Hand in only the assignment's own files.`,
      );
    }
  }
  return sources;
}
