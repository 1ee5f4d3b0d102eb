// A passage is a piece of a plain file that shows a parameter. It is found by its words, so the file needs no markers.
import path from "node:path";
import * as v from "valibot";
import { checkedSettings, counted, InputError } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { fromVariation, variationFile } from "./parameters";
import type { Values, Variable } from "./parameters";

export interface Change {
  from: string;
  to: string;
  /** How often it stands in its file. */
  times: number;
}

/** A change that cannot be made, since the file no longer reads as it did. */
export interface Misfit extends Change {
  why: string;
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

const passagesSchema = v.record(
  v.string(),
  v.array(v.pipe(v.string("some text"), v.nonEmpty("some text")), "a list of passages"),
  "an object with a list of passages for each file",
);

export function passagesFor(
  { assignment, variation }: Variable,
  values: Values,
): Map<string, string[]> {
  const given = fromVariation(assignment, () => variation.passages(values));
  return new Map(Object.entries(checkedSettings(variationFile(assignment), given, passagesSchema)));
}

/** For each file that other values would change, by its path in the course, the changes. */
export function changesFor(variable: Variable, values: Values): Map<string, Change[]> {
  const [before, after] = [passagesFor(variable, variable.values), passagesFor(variable, values)];
  const refuse = (why: string): never => {
    throw new InputError(`${forUser(variationFile(variable.assignment))}: ${why}.`);
  };
  const changes = new Map<string, Change[]>();
  for (const file of new Set([...before.keys(), ...after.keys()])) {
    const [old, fresh] = [before.get(file) ?? [], after.get(file) ?? []];
    const [top] = path.normalize(file).split(path.sep);
    if (path.isAbsolute(file) || ["..", "work"].includes(top.toLowerCase()))
      refuse(`${file} is not one of the course's own files`);
    if (old.length !== fresh.length)
      refuse(`${file} must have as many passages for any values as for any others`);
    if (old.some((from, index) => fresh[old.indexOf(from)] !== fresh[index]))
      refuse(`two passages of ${file} read alike and change differently; give each more words`);
    const ofFile = [...new Set(old)]
      .map((from) => ({
        from,
        to: fresh[old.indexOf(from)],
        times: old.filter((other) => other === from).length,
      }))
      .filter(({ from, to }) => from !== to);
    if (ofFile.length > 0) changes.set(file, ofFile);
  }
  return changes;
}

/** A passage as this file stores it. */
function asStored(passage: string, name: string, text: string): string {
  if (name.endsWith(".ipynb")) return JSON.stringify(passage).slice(1, -1);
  return text.includes("\r\n") ? passage.replaceAll("\n", "\r\n") : passage;
}

/** Where a passage begins. "40" is not found in "400", "140" or "40.5". */
function placesOf(passage: string, text: string): number[] {
  const before = /^\d/.test(passage) ? "(?<!\\d\\.?)" : "";
  const after = /\d$/.test(passage) ? "(?!\\.?\\d)" : "";
  const escaped = passage.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return [...text.matchAll(new RegExp(before + escaped + after, "g"))].map(({ index }) => index);
}

export function hasPassage(name: string, text: string, passage: string): boolean {
  return placesOf(asStored(passage, name, text), text).length > 0;
}

/** Makes all the changes at once, so that none sees the words of another. */
export function rewritten(
  name: string,
  text: string,
  changes: Change[],
): { text: string; misfits: Misfit[] } {
  const edits: Edit[] = [];
  const misfits: Misfit[] = [];
  for (const change of changes) {
    const [from, to] = [change.from, change.to].map((passage) => asStored(passage, name, text));
    const [old, fresh] = [placesOf(from, text), placesOf(to, text)];
    const own = old.map((start) => ({ start, end: start + from.length, text: to }));
    const overlaps = own.some(({ start, end }) =>
      edits.some((other) => start < other.end && other.start < end),
    );
    const isDoneByHand = old.length === 0 && fresh.length === change.times;
    if (isDoneByHand) continue;
    if (old.length === 0) misfits.push({ ...change, why: "is not there" });
    else if (old.length !== change.times)
      misfits.push({
        ...change,
        why: `is there ${counted(old.length, "time")}, not ${change.times}`,
      });
    else if (overlaps) misfits.push({ ...change, why: "overlaps another passage" });
    else edits.push(...own);
  }
  const lastFirst = edits.sort((a, b) => b.start - a.start);
  return {
    text: lastFirst.reduce(
      (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
      text,
    ),
    misfits,
  };
}
