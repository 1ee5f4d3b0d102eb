// When each file was last edited. Copying a file gives it a new date, so the true one travels in a note beside it.
import * as v from "valibot";
import { decodeText, digest } from "../../grader/base";
import { OWN_FOLDER } from "./record";
import { plainTextIn } from "./typed-text";

export const NOTE_FILE = `${OWN_FOLDER}/edited.json`;

const noteSchema = v.object({
  formatVersion: v.literal(1),
  /** In a zip that the site made. */
  student: v.optional(v.string()),
  files: v.record(v.string(), v.object({ digest: v.string(), time: v.number() })),
});

export type EditNote = v.InferOutput<typeof noteSchema>;

export interface DatedFile {
  name: string;
  bytes: Uint8Array;
  time: number;
}

export function noteIn(text: string): EditNote {
  try {
    return v.parse(noteSchema, JSON.parse(text));
  } catch {
    return { formatVersion: 1, files: {} };
  }
}

/** Running a lesson is no edit. */
function markOf({ name, bytes }: DatedFile): string {
  return digest(name.endsWith(".ipynb") ? plainTextIn(name, decodeText(bytes).text) : bytes);
}

export function withTrueTime(file: DatedFile, note: EditNote): DatedFile {
  const noted = Object.hasOwn(note.files, file.name) ? note.files[file.name] : undefined;
  return noted?.digest === markOf(file) ? { ...file, time: noted.time } : file;
}

export function withFiles(note: EditNote, files: DatedFile[]): EditNote {
  const entries = files.map(
    (file) => [file.name, { digest: markOf(file), time: file.time }] as const,
  );
  return { ...note, files: { ...note.files, ...Object.fromEntries(entries) } };
}
