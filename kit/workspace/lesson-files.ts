// The pictures, data and code in notebooks/ that lessons use. Students get these with the lessons, and no other file there.
import path from "path-browserify";
import { cellTexts, pathOf, readText } from "../../grader/base";
import { host } from "../../grader";
import type { Course } from "../../grader";
import { linkTargets } from "../common/links";

const IMPORT_ENDINGS = [".ts", ".js", ".json", "/index.ts", "/index.js"];
/** Comments come first, so that a name in one is passed over. */
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const COMMENT_OR_CODE = /<!--[^]*?-->|```[^]*?```|`[^`\n]*`/g;

/** A lesson's Markdown, without the comments and the examples of code, in which nothing is a link. */
export function proseOf(notebook: string): string {
  return cellTexts(notebook, "markdown").join("\n").replace(COMMENT_OR_CODE, "");
}

/** The place in work/ to which a link in a lesson leads. */
export function placeOfLink(target: string): string {
  const place = path.normalize(target.replace(/\?.*/, ""));
  try {
    return decodeURIComponent(place);
  } catch {
    // A name such as 100%.png.
    return place;
  }
}

/** Every string in the code may be the path of a file, which it imports or reads. */
function placesInCode(code: string, folder: string): string[] {
  const strings = [...code.matchAll(COMMENT_OR_STRING)].flatMap((found) => found.at(2) ?? []);
  return strings.flatMap((text) => {
    const place = path.join(folder, text);
    const stem = place.replace(/\.js$/, "");
    const imported = /^\.\.?\//.test(text) ? IMPORT_ENDINGS.map((ending) => stem + ending) : [];
    return [place, ...imported];
  });
}

/** @returns each file by its path in notebooks/, which is also its place in work/ */
export function filesUsedBy({ folder }: Course, lessons: string[]): string[] {
  const notebooks = pathOf(folder, "notebooks");
  const textOf = (file: string): string => readText(pathOf(notebooks, file));
  const mayGoAlong = (file: string): boolean => !/(^|\/)\.|\.ipynb$/.test(file);
  const present = new Set(host().files.filesUnder(notebooks).filter(mayGoAlong));
  if (present.size === 0) return [];
  const named = lessons
    .map(textOf)
    .flatMap((notebook) => [
      ...linkTargets(proseOf(notebook)).map(placeOfLink),
      ...placesInCode(cellTexts(notebook, "code").join("\n"), "."),
    ]);
  const used = new Set(named.filter((file) => present.has(file)));
  // This also visits the files that are added on the way.
  for (const file of used) {
    const more = /\.[cm]?[jt]s$/.test(file) ? placesInCode(textOf(file), path.dirname(file)) : [];
    for (const other of more.filter((each) => present.has(each))) used.add(other);
  }
  return [...used].sort();
}

/** The lessons and the files that they use, by their paths in the course. */
export function pathsOfLessons(course: Course, lessons: string[]): string[] {
  return [...lessons, ...filesUsedBy(course, lessons)].map((file) => `notebooks/${file}`);
}
