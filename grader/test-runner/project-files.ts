// What `fs` shows inside the sandbox: the starter, with the hand-in over it. Nothing of the solution is there, and of the spec only a run's own files.
import { pathOf, readText } from "../base/files";
import { isHiddenSpec } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { isOfTests } from "../course/project/project";
import { host } from "../host";
import type { SourceFile } from "../result";

function inBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** An editor, or git on Windows, may have given a text other line endings or another encoding. */
function bytesForRun(place: string): Uint8Array {
  const isText = /\.(txt|csv|tsv|json|md|log)$/i.test(place);
  return isText ? new TextEncoder().encode(readText(place)) : host().files.read(place);
}

/**
 * @param ofRun the files that one run of a program adds, each with its place on the host
 * @returns what gives a file's bytes in base64, or for "", the names of all files in JSON
 */
export function projectFiles(
  assignment: Assignment,
  handIn: SourceFile[],
  ofRun: Record<string, string> = {},
): (name: string) => string {
  const { course, project, givenFiles } = assignment;
  const own = handIn.filter(
    ({ name }) =>
      !name.startsWith("../") && !givenFiles.includes(name) && !isOfTests(project, name),
  );
  const ofStarter = project.files.filter((name) => !isHiddenSpec(name.replace(/\.snap$/, "")));
  const ofCourse = [...ofStarter, ...Object.keys(ofRun)];
  const all = [...new Set([...ofCourse, ...own.map(({ name }) => name)])];
  // A hand-in may have a file where the starter has a folder, or the other way round.
  const clashes = (name: string): boolean =>
    !ofCourse.includes(name) &&
    all.some((other) => other.startsWith(`${name}/`) || name.startsWith(`${other}/`));
  return (name) => {
    if (name === "") return JSON.stringify(all.filter((each) => !clashes(each)));
    if (Object.hasOwn(ofRun, name)) return inBase64(bytesForRun(ofRun[name]));
    const text = own.find((file) => file.name === name)?.text;
    if (text !== undefined) return inBase64(new TextEncoder().encode(text));
    const place = pathOf(course, "starter", assignment.name, name);
    return ofStarter.includes(name) ? inBase64(host().files.read(place)) : "";
  };
}
