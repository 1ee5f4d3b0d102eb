// The earlier versions of one file: when one is kept, which go when there are too many, and how they are stored.
import * as v from "valibot";
import { digest } from "../../grader/base";
import { isClutter, MB } from "../../grader";
import { OWN_FOLDER } from "./record";
import { plainTextIn, withoutOutputs } from "./typed-text";

export const VERSIONS_FOLDER = `${OWN_FOLDER}/versions`;

/** docs/students.md states these. */
export const VERSION_LIMITS = { count: 40, bytesForOne: 2 * MB, bytesForAll: 10 * MB };

const USUAL_GAP_MS = 60_000;
/** A save that drops this many lines may be a slip. */
const MANY_LINES = 3;

export interface Version {
  /** When it was saved. */
  time: number;
  text: string;
}

export interface History {
  path: string;
  /** The oldest first. */
  versions: Version[];
}

/** Versions share most of their lines, so each line is stored once. */
const storedSchema = v.object({
  formatVersion: v.literal(1),
  path: v.string(),
  lines: v.array(v.string()),
  versions: v.array(v.object({ time: v.number(), lines: v.array(v.number()) })),
});

export function hasVersions(path: string): boolean {
  return !isClutter(path) && !path.startsWith("hand-in/");
}

export function historyFileOf(path: string): string {
  return `${VERSIONS_FOLDER}/${digest(path)}.json`;
}

export function historyText({ path, versions }: History): string {
  const numbers = new Map<string, number>();
  const numberOf = (line: string): number => {
    if (!numbers.has(line)) numbers.set(line, numbers.size);
    return numbers.get(line) as number;
  };
  const stored = versions.map(({ time, text }) => ({
    time,
    lines: text.split("\n").map(numberOf),
  }));
  return JSON.stringify({ formatVersion: 1, path, lines: [...numbers.keys()], versions: stored });
}

/** @returns undefined if it is damaged */
export function historyIn(text: string): History | undefined {
  try {
    const { path, lines, versions } = v.parse(storedSchema, JSON.parse(text));
    const textOf = (numbers: number[]): string => numbers.map((each) => lines[each]).join("\n");
    return {
      path,
      versions: versions.map((each) => ({ time: each.time, text: textOf(each.lines) })),
    };
  } catch {
    return undefined;
  }
}

/** Files are saved every two seconds during typing, and most of those versions are not worth their room. */
export function isWorthKeeping(before: string, after: string, sinceLastKeptMs: number): boolean {
  const staying = new Set(after.split("\n").map((line) => line.trim()));
  const dropped = before.split("\n").filter((line) => line.trim() && !staying.has(line.trim()));
  const losesMuch = dropped.length >= MANY_LINES || after.length < before.length / 2;
  return losesMuch || sinceLastKeptMs >= USUAL_GAP_MS;
}

/** The one that leaves the least gap for its age, so that the last minutes stay dense and old days stay at all. */
function leastMissed(versions: Version[]): Version {
  const now = versions[versions.length - 1].time;
  const gapAt = (index: number): number =>
    (versions[index + 1].time - versions[index - 1].time) / (now - versions[index].time + 1);
  const inner = versions.slice(1, -1).map((version, at) => ({ version, gap: gapAt(at + 1) }));
  return inner.sort((one, other) => one.gap - other.gap).at(0)?.version ?? versions[0];
}

function fits(history: History): boolean {
  const bytes = new TextEncoder().encode(historyText(history)).length;
  return history.versions.length <= VERSION_LIMITS.count && bytes <= VERSION_LIMITS.bytesForOne;
}

export function withVersion(history: History, { time, text }: Version): History {
  const { path } = history;
  const added = { time, text: withoutOutputs(path, text) };
  const typed = plainTextIn(path, text);
  if (typed.trim() === "" || !fits({ path, versions: [added] })) return history;
  const others = history.versions.filter((each) => plainTextIn(path, each.text) !== typed);
  let versions = [...others, added].sort((one, other) => one.time - other.time);
  while (!fits({ path, versions })) {
    const dropped = leastMissed(versions);
    versions = versions.filter((each) => each !== dropped);
  }
  return { path, versions };
}
