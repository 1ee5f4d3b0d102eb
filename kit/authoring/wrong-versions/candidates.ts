// The wrong versions to choose from: the instructor's wrong specimens, or small edits of the right code.
import { grouped, InputError, messageOf, withoutSpaces } from "../../../grader/base";
import { declaredIn, parse, smallEdits } from "../../../grader/compile";
import { FAULTS, isCode } from "../../../grader";
import type { Assignment, Change, SourceFile, WrongVersion } from "../../../grader";
import { edited, loadWrongSpecimens } from "../verify/specimens";

export interface Candidate extends WrongVersion {
  /** A specimen's. It is for the instructor, and may say too much for a student. */
  name?: string;
  /** Whether it is a sample answer, which was not written for tests to catch. */
  isSample?: boolean;
}

/** The one stretch in which two texts differ. */
function changeBetween(file: string, before: string, after: string): Change {
  const most = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < most && before[at] === after[at]) at++;
  while (tail < most - at && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [was, now] = [before, after].map((text) => text.slice(at, text.length - tail));
  return { file, line: before.slice(0, at).split("\n").length, at, was, now };
}

/** @returns what names the place of a change: its function if the starter has that name, else its file, else nothing of the solution */
function namerOf({ starter }: Assignment, right: SourceFile[]): (change: Change) => string {
  const members = right.flatMap(({ name, text }) => declaredIn(parse(name, text)));
  const words = new Set(starter.flatMap(({ text }) => text.match(/[\w$]+/g) ?? []));
  return ({ file, line }) => {
    const member = members.find(
      (each) => each.file === file && each.lines[0] <= line && line <= each.lines[1],
    );
    if (member?.name.split(".").every((word) => words.has(word))) return member.name;
    return starter.some(({ name }) => name === file) ? file : "the code";
  };
}

function editsOf(assignment: Assignment, right: SourceFile[]): WrongVersion[] {
  const nameOf = namerOf(assignment, right);
  return right
    .filter(({ name }) => isCode(name))
    .flatMap(({ name: file, text }) =>
      smallEdits(file, text)
        .filter(({ kind }) => kind in FAULTS)
        .map(({ kind, at, length, line, text: now }) => {
          const change = { file, line, at, was: text.slice(at, at + length), now };
          return { kind, within: nameOf(change), changes: [change] };
        }),
    );
}

/** One of each list, then the next of each, and so on. */
function inTurns<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }).flatMap((_, turn) =>
    lists.flatMap((list) => list.slice(turn, turn + 1)),
  );
}

/** In an order in which any first few are spread over the functions, over the kinds of slip, and over the places. */
export function mutantsOf(assignment: Assignment, right: SourceFile[]): Candidate[] {
  const spread = (
    all: WrongVersion[],
    ...keys: ((each: WrongVersion) => string)[]
  ): WrongVersion[] =>
    keys.length === 0
      ? all
      : inTurns([...grouped(all, keys[0]).values()].map((some) => spread(some, ...keys.slice(1))));
  const known = Object.keys(FAULTS);
  const edits = editsOf(assignment, right).sort(
    (a, b) => known.indexOf(a.kind) - known.indexOf(b.kind),
  );
  return spread(
    edits,
    ({ within }) => within,
    ({ kind }) => kind,
    ({ changes: [{ file, at }] }) => `${file} ${at}`,
  );
}

/**
 * The wrong specimens that change the tested code.
 * @throws InputError for one that does not fit it, and is no sample answer either
 */
export function specimensOf(assignment: Assignment, right: SourceFile[]): Candidate[] {
  const specimens = loadWrongSpecimens(assignment);
  const nameOf = namerOf(assignment, right);
  const edits = specimens.length > 0 ? editsOf(assignment, right) : [];
  const textOf = (file: string): string => right.find(({ name }) => name === file)?.text ?? "";
  const resultOf = ({ file, at, was, now }: Change): string =>
    withoutSpaces(file + textOf(file).slice(0, at) + now + textOf(file).slice(at + was.length));
  return specimens.flatMap((specimen) => {
    const { name, fault, steps } = specimen;
    try {
      const changes = edited(right, specimen)
        .filter((file) => file.text !== textOf(file.name))
        .filter((file) => !assignment.studentTests.includes(file.name))
        .map((file) => changeBetween(file.name, textOf(file.name), file.text));
      if (changes.every(({ file }) => textOf(file) === ""))
        throw new Error("it changes none of the code that the solution's tests import");
      const same = edits.find((edit) => resultOf(edit.changes[0]) === resultOf(changes[0]));
      const kind = same && changes.length === 1 ? same.kind : "other";
      return [
        { name, kind, within: nameOf(changes[0]), fault, changes, isSample: steps !== undefined },
      ];
    } catch (error) {
      // It is a sample answer with a mistake somewhere else, and `verify` grades it as that.
      if (steps) return [];
      throw new InputError(`The specimen "${name}": ${messageOf(error)}.`);
    }
  });
}
