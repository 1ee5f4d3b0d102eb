// A hand-in supplies only the answer. A file that the starter gave whole is the course's.
import { bareCode } from "../course/measured";
import { isCode, isJson } from "../course/project/file-kinds";
import type { Note } from "../notes";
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
