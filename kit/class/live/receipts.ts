// What `publish` has sent to each person. A receipt is written before each request too, so a run may be cut off anywhere.
import * as v from "valibot";
import { digest } from "../../../grader/base";
import type { Person } from "../../lms/api";
import { STORE_VERSION } from "../store/record-format";
import { fileNameFor } from "../store/results-folder";
import type { ResultsFolder } from "../store/results-folder";
import { LIVE_FOLDER } from "./live-class";

export interface Sent {
  reference: string;
  /** There are none where only feedback was sent. */
  points?: number;
  maximum: number;
}

/** Why `publish` kept back a grade that was ready. */
export type Hold =
  | { kind: "gone" | "locked" | "new-attempt" | "incomplete" | "new-group" | "new-due" }
  | { kind: "other-folder" | "hidden-feedback" | "group" }
  | { kind: "changed" | "dropped"; holds: Person["holds"] }
  | { kind: "refused"; why: string };

export interface Receipt {
  formatVersion: number;
  /** All that the LMS may have of ours now: the last that we read back, and any that we began to send since. */
  sent: Sent[];
  /** The last that we read back. `readAt` names the reading of the class that it came after. */
  last?: Sent & Pick<Person, "holds" | "isVisible" | "stamp"> & { at: string; readAt: string };
  hold?: Hold & { readAt: string };
}

const schema = v.object({
  sent: v.array(v.object({ reference: v.string(), maximum: v.number() })),
});

function fileOf(id: string): string {
  return `${LIVE_FOLDER}/published/${fileNameFor(id)}.json`;
}

/** A damaged one counts as none. The reference in the LMS's comment still shows what was sent. */
export function readReceipt(results: ResultsFolder, id: string): Receipt {
  const receipt = results.read(fileOf(id), (data): data is Receipt => v.is(schema, data));
  return receipt ?? { formatVersion: STORE_VERSION, sent: [] };
}

export function updateReceipt(results: ResultsFolder, id: string, change: Partial<Receipt>): void {
  results.write(fileOf(id), JSON.stringify({ ...readReceipt(results, id), ...change }));
}

export function isSameGrade(a: Person["holds"], b: Person["holds"]): boolean {
  return typeof a === "number" && typeof b === "number" ? Math.abs(a - b) < 0.005 : a === b;
}

/** When its maximum changes, an LMS may scale the grades that it has, or leave them. */
export function isOurGrade({ sent }: Receipt, holds: Person["holds"], now?: number): boolean {
  return sent.some(
    ({ points, maximum }) =>
      points !== undefined &&
      [points, (points * (now ?? maximum)) / maximum].some((each) => isSameGrade(each, holds)),
  );
}

function markOfGrade(points: number): string {
  return digest(points.toFixed(2)).slice(0, 4);
}

/** It names what a student was told. Its end tells any copy of the results which grade went with that. */
export function referenceFor(told: unknown, points: number | undefined): string {
  const start = digest(JSON.stringify(told)).slice(0, 8);
  return points === undefined ? start : `${start}-${markOfGrade(points)}`;
}

export function cameWith(holds: Person["holds"], reference: string | undefined): boolean {
  return typeof holds === "number" && Boolean(reference?.endsWith(`-${markOfGrade(holds)}`));
}

/** Whether someone has saved feedback that the list of the class does not show, and that may not be what we last read. */
export function needsLook({ feedback, stamp }: Person, { last }: Receipt): boolean {
  return feedback === undefined && stamp !== undefined && stamp !== last?.stamp;
}
