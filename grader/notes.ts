// What a result remarks on, beside its checks. Code goes by a note's kind and facts, and only `noteText` has the words.
import { doubtText } from "./base/encoding";
import { counted, listed, oneLine } from "./base/words";
import { inMegabytes, LIMITS } from "./limits";

/** A repair that leaves no doubt of what the student meant. */
type Repair =
  | { kind: "in-folder"; folder: string }
  | { kind: "clutter"; count: number }
  | { kind: "other-name"; file: string; sentAs: string }
  | { kind: "other-format"; file: string; oddities: string[] };

/** A choice that could be wrong, which whoever answers for the grade should see. */
type Guess =
  | { kind: "other-folder"; file: string; path: string }
  | { kind: "rival-code"; path: string; rivals: string[] }
  | { kind: "rival-document"; path: string; rival: string }
  | { kind: "skipped"; problem: string }
  | { kind: "guessed-encoding"; file: string; encoding: string }
  | { kind: "renamed"; file: string; holder: string; hasBlank?: boolean }
  | { kind: "misplaced"; file: string; holder: string }
  | { kind: "edited-given-file"; file: string }
  | { kind: "several-uploads"; taken: { upload: string; files: string[] }[]; others: string[] }
  | { kind: "from-earlier-hand-in" | "from-starter"; files: string[] };

/** What grading found. */
type Finding =
  | { kind: "unavailable"; file: string; line: number; message: string }
  | { kind: "older-rubric"; lacks: string[] }
  | { kind: "blank-document" | "large-document"; file: string }
  | { kind: "tests-caught"; caught: number; of: number }
  | { kind: "tests-not-scored"; points: number; hasRightCode: boolean }
  | { kind: "unused-file"; file: string };

/** The last kind comes from a result that was stored before notes had kinds. */
export type Note = Repair | Guess | Finding | { kind: "stored"; text: string };

const GUESSES: Record<Guess["kind"], true> = {
  "other-folder": true,
  "rival-code": true,
  "rival-document": true,
  "skipped": true,
  "guessed-encoding": true,
  "renamed": true,
  "misplaced": true,
  "edited-given-file": true,
  "several-uploads": true,
  "from-earlier-hand-in": true,
  "from-starter": true,
};

export function isGuess({ kind }: Note): boolean {
  return kind in GUESSES;
}

function sentenceFor(note: Note): string {
  switch (note.kind) {
    case "in-folder":
      return `Found the files in ${note.folder}/.`;
    case "clutter":
      return `Ignored ${counted(note.count, "hidden, backup or package entry", "hidden, backup or package entries")}.`;
    case "other-name":
      return `Read ${note.sentAs} as ${note.file}.`;
    case "other-format":
      return `Read ${note.file} with ${listed(note.oddities)}.`;
    case "other-folder":
      return `Took ${note.file} from another folder: ${note.path}.`;
    case "rival-code":
      return `Graded ${note.path}, and not ${listed(note.rivals.slice(0, 3), "or")}.`;
    case "rival-document":
      return `Took ${note.path}, and not ${note.rival}.`;
    case "skipped":
      return `Skipped: ${note.problem}`;
    case "guessed-encoding":
      return doubtText(note.file, note.encoding);
    case "renamed":
      return `${note.holder} seems to be ${note.file} under another name. The lessons and the grader look only in ${note.file}, so give it that name again.${note.hasBlank ? ` First delete the blank ${note.file}.` : ""}`;
    case "misplaced":
      return `${note.file} has no answer in it, and ${note.holder} seems to hold one. Only ${note.file} is graded, so move the answer there.`;
    case "edited-given-file":
      return `${note.file} was given to you whole, so the course's copy is used, and your changes to it do not count. Put your code in the other files.`;
    case "several-uploads":
      return `Of several uploads, took ${note.taken.map(({ upload, files }) => `${listed(files)} from ${upload}`).join("; ")}. Other versions are in ${listed(note.others)}.`;
    case "from-earlier-hand-in":
      return `The latest upload has no work in ${listed(note.files, "or")}, so the earlier hand-in's is used.`;
    case "from-starter":
      return `The hand-in lacks ${listed(note.files)}, so the starter's is used.`;
    case "unavailable":
      return `${note.file}, line ${note.line}: ${note.message}`;
    case "older-rubric":
      return `The rubric is older than ${listed(note.lacks)}, which therefore ${note.lacks.length === 1 ? "earns" : "earn"} no points.`;
    case "blank-document":
      return `${note.file} is missing or not filled in. It is not scored here, but your instructor reads it.`;
    case "large-document":
      return `${note.file} is larger than ${inMegabytes(LIMITS.sourceBytes)}, so it is not shown here. Your instructor can read it in the hand-in.`;
    case "unused-file":
      return `Left out ${note.file}: no required file imports it.`;
    case "tests-caught":
      return `Your tests catch ${note.caught} of ${counted(note.of, "wrong version")}.`;
    case "tests-not-scored":
      return `The final grade runs your tests on ${note.hasRightCode ? "" : "the instructor's code and on "}wrong versions, which are not here. It gives up to ${note.points} points for catching those, and they are not in this score.`;
    case "stored":
      return note.text;
  }
}

/** Always one line, whatever a student has called a file. */
export function noteText(note: Note): string {
  return oneLine(sentenceFor(note));
}

/** The words of each note of one kind. */
export function textsOf(notes: Note[], kind: Note["kind"]): string[] {
  return notes.filter((note) => note.kind === kind).map(noteText);
}
