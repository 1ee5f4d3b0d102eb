// The only files that the compiler can see: the hand-in's, and the given code.
import path from "path-browserify";
import ts from "typescript";
import { InputError } from "../base/errors";
import { readTexts } from "../base/files";
import { requiredFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { givenFolders } from "../course/course";
import type { HandIn } from "../intake/hand-in";
import { isMeantAs } from "../intake/names";
import { LIMITS, tooLargeText } from "../limits";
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

function resolve(
  from: string,
  specifier: string,
  names: string[],
  required: string[],
): string | undefined {
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  if (!isRelative)
    return names.find((name) => name === `${specifier}/index.ts` && name.startsWith(GIVEN_PREFIX));
  const stem = path.join(path.dirname(from), specifier).replace(/\.[jt]s$/, "");
  const wanted = [`${stem}.ts`, `${stem}/index.ts`];
  // Required files have been renamed and brought together, and Windows and macOS ignore letter case.
  const meansRequired = (name: string): boolean =>
    isMeantAs(wanted[0], name) && !/(^|\/)(solution|starter)s?\//i.test(stem);
  return (
    wanted.find((name) => names.includes(name)) ??
    names.find((name) => wanted.some((other) => other.toLowerCase() === name.toLowerCase())) ??
    required.find((name) => names.includes(name) && meansRequired(name))
  );
}

/** The required files, the given code, and everything that these import. A stray scratch file costs nothing. */
export function reachableSources(
  { assignment, files, tooLarge }: HandIn,
  more: string[] = [],
): Source[] {
  return sourcesFrom(
    [...requiredFiles(assignment), ...more],
    files,
    givenFiles(assignment),
    tooLarge,
  );
}

export function sourcesFrom(
  required: string[],
  files: SourceFile[],
  given: Map<string, string>,
  tooLarge: string[] = [],
): Source[] {
  const own = new Map(
    files
      .filter(({ name }) => /\.ts$/i.test(name) && !name.startsWith(GIVEN_PREFIX))
      .map(({ name, text }) => [name, text]),
  );
  const names = [...own.keys(), ...given.keys(), ...tooLarge];
  const queue = new Set([
    ...required.filter((name) => own.has(name)),
    ...[...given.keys()].filter((name) => /^[^/]+\/[^/]+\/index\.ts$/.test(name)),
  ]);
  const sources: Source[] = [];
  for (const name of queue) {
    const text = given.get(name) ?? withoutDirectives(own.get(name) ?? "");
    const imports: Record<string, string> = {};
    for (const { fileName: specifier } of ts.preProcessFile(text, true, true).importedFiles) {
      const target = resolve(name, specifier, names, required);
      if (target === undefined) continue;
      if (tooLarge.includes(target)) throw new InputError(tooLargeText(target));
      imports[specifier] = target;
      queue.add(target);
    }
    sources.push({ name, text, imports, isGiven: given.has(name) });
    if (sources.filter((source) => !source.isGiven).length > LIMITS.modules) {
      throw new InputError(
        `The hand-in imports more than ${LIMITS.modules} files. Hand in only the assignment's own files.`,
      );
    }
  }
  return sources;
}
