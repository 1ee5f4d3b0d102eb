// What the compile stage hands on, as plain data.
import type { Assignment } from "../course/assignment";
import type { SourceFile } from "../result";

export interface Module {
  /** A hand-in's file, "bullseye-kit/..." for given code, or an entry of the library. */
  name: string;
  /** CommonJS. */
  code: string;
  /** A source map, for the student's own files. */
  map?: string;
  /** The module that each import means. */
  imports: Record<string, string>;
  /** Whether it has `await` at its top. Its `module.ready` then settles when it has run. */
  isAsync?: boolean;
  /** Whether the sandbox keeps neither its text nor its line numbers, so that no test can read them. */
  isSealed?: boolean;
  /** Of a sealed file that a web page may load with `<script>`: its text. */
  script?: string;
}

/** A method, constructor or function that the starter has. */
export interface Member {
  /** "Dart.toss", "Dart.constructor" or "playDarts". */
  name: string;
  file: string;
  /** Where it is in the hand-in, unless it is missing. */
  lines?: [first: number, last: number];
  /** Whether the starter leaves it to the student. */
  isTask: boolean;
  isWritten: boolean;
  /** Whether it has a loop that does not count its rounds, which is the likeliest kind to run for ever. */
  hasOpenLoop: boolean;
}

export interface Translation {
  modules: Module[];
  members: Member[];
  /** Of a web page: its HTML, CSS and scripts as they are written, by which it can be shown. */
  pageFiles?: SourceFile[];
  /** Of a web page: the entries of the library that its scripts name, those inside its HTML too. */
  pageLibrary?: Module[];
}

/** A hand-in, ready to run. */
export interface CompiledHandIn {
  assignment: Assignment;
  translation: Translation;
  /** Where a web page is to be shown: the student's pictures and sounds, by their places. */
  media?: Record<string, Uint8Array>;
}

/** How the message of a starter's stub begins. It stands in students' files, so it is a fixed mark, and no wording of ours. */
export const NOT_STARTED = "Not started";

export const GIVEN_PREFIX = "bullseye-kit/";

export function memberAt(members: Member[], file: string, line: number): Member | undefined {
  return members.find(
    (member) =>
      member.file === file && member.lines && member.lines[0] <= line && line <= member.lines[1],
  );
}

/** A member as feedback names it. */
export function memberInWords(member: string): string {
  return member.replace(/^(.*)\.constructor$/, "$1's constructor");
}
