// A student's work, made ready for a person to read. It is plain data, so the marking page can be sent it.
import type { Assignment, Graded, SourceFile } from "../../../grader";
import { linesOf, markupOf } from "../../../grader/report";
import { markdownPassages } from "../../common/markdown";
import { standsFor } from "../../class/store/attachments";
import type { OwnGame, OwnWork } from "../../class/store/record-format";
import { shellOf } from "../../game-host/shells";
import { highlighted } from "./highlight";
import type { Token } from "./highlight";

/** A piece of a document that a comment can stand under: a block of Markdown, or else a line. */
export interface Passage {
  line: number;
  /** No HTML of the student's is live in it, and no picture is fetched. */
  markup: string;
}

export interface WrittenDocument {
  name: string;
  /** There are none if it is missing, or still the starter's. */
  passages: Passage[];
  /** The files that were handed in in its place, such as a PDF. */
  others: string[];
}

export interface WorkToRead {
  /** Absent where the assignment asks for none. */
  games?: OwnGame[];
  documents: WrittenDocument[];
  code: { name: string; lines: Token[][] }[];
  /** What the grader says about lines of the code. */
  findings: { file?: string; line?: number; message: string }[];
}

function passagesOf({ name, text }: SourceFile): Passage[] {
  const resolve = (target: string, isPicture: boolean): string | undefined =>
    !isPicture && /^https?:\/\//.test(target) ? target : undefined;
  if (name.endsWith(".md")) return markdownPassages(text, { isTrusted: false, resolve });
  return linesOf(text).map((line, index) => ({
    line: index + 1,
    markup: markupOf(<div class="code">{line || " "}</div>),
  }));
}

export function workToRead(
  { name: assignment, documents, starter }: Assignment,
  { files = [], compileErrors, style }: Graded,
  ownWork: OwnWork | undefined,
): WorkToRead {
  const written = files.filter(
    ({ text }) => text.trim() && starter.every((stub) => stub.text.trim() !== text.trim()),
  );
  return {
    games: ownWork && shellOf(assignment).review && ownWork.games,
    documents: documents.map((name) => ({
      name,
      passages: written.filter((file) => file.name === name).flatMap(passagesOf),
      others: ownWork?.files.filter((file) => standsFor(name, file)) ?? [],
    })),
    code: files
      .filter(({ name }) => !documents.includes(name))
      .map(({ name, text }) => ({ name, lines: highlighted(linesOf(text)) })),
    findings: compileErrors.length > 0 ? compileErrors : style.findings,
  };
}
