// A hand-in supplies only the answer. A file that the starter gave whole is the course's.
import { isProject } from "../course/assignment";
import { bareCode } from "../course/measured";
import { isCode, isJson } from "../course/project/file-kinds";
import { isOfTests } from "../course/project/project";
import type { Note } from "../notes";
import { isMarkup } from "../pages/asks";
import type { SourceFile } from "../result";
import type { HandIn } from "./hand-in";

/** The same hand-in with the course's copy of each given file, and a note of each that was edited. */
export function withGivenFiles<Whole extends HandIn>(handIn: Whole): Whole {
  const { starter, givenFiles } = handIn.assignment;
  // Other data is read only through `fs`, which sees to it there.
  const given = starter.filter(
    ({ name }) => givenFiles.includes(name) && (isCode(name) || isJson(name)),
  );
  const notes = given
    .filter(({ name, text }) =>
      handIn.files.some((own) => own.name === name && bareCode(own.text) !== bareCode(text)),
    )
    .map(({ name }): Note => ({ kind: "edited-given-file", file: name }));
  return {
    ...handIn,
    files: [
      ...handIn.files.filter(({ name }) => given.every((file) => file.name !== name)),
      ...given,
    ],
    notes: [...handIn.notes, ...notes],
  };
}

/** Of a project, a student may send only the files that they changed. */
export function withStarterFiles(handIn: HandIn): HandIn {
  const { assignment, files, tooLarge = [] } = handIn;
  if (!isProject(assignment)) return handIn;
  const names = [...files.map(({ name }) => name), ...tooLarge];
  const isOfAnswer = ({ name }: SourceFile): boolean =>
    (isCode(name) || isJson(name) || (assignment.project.hasPages === true && isMarkup(name))) &&
    !isOfTests(assignment.project, name);
  const added = assignment.starter.filter((file) => isOfAnswer(file) && !names.includes(file.name));
  const lacking = added.map(({ name }) => name).filter((name) => name in assignment.files);
  const notes: Note[] = lacking.length > 0 ? [{ kind: "from-starter", files: lacking }] : [];
  return { ...handIn, files: [...files, ...added], notes: [...handIn.notes, ...notes] };
}
