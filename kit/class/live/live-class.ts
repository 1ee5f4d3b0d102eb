// What the LMS's API told us of a class when `class` last read it. It takes the place of a gradebook.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { InputError } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import type { Person, RemoteClass } from "../../lms/api";
import type { ResultsFolder } from "../store/results-folder";

/** Fields may be added, never changed. Nothing here tells who an anonymous student is. */
export interface Listed extends Omit<Person, "userId" | "attempts" | "feedback" | "stamp"> {
  /** Their id in these results, which never changes. */
  id: string;
  /** The id of their own row, where `id` could be a group's. */
  memberId?: string;
  handInId: string;
  userId?: string;
  /** That of Bullseye's feedback there. */
  reference?: string;
}

export interface LiveClass extends Omit<RemoteClass, "people"> {
  formatVersion: number;
  address: string;
  system: string;
  readAt: string;
  /** Whether the folder began from a download, so that grades may have gone back by a sheet. */
  beganFromDownload: boolean;
  people: Listed[];
}

export const LIVE_FOLDER = "lms";
/** Without it the ids in the results would mean nothing, so it has a spare copy. */
const FILES = [`${LIVE_FOLDER}/assignment.json`, `${LIVE_FOLDER}/assignment-copy.json`];

const schema = v.object({
  address: v.string(),
  system: v.string(),
  terms: v.object({}),
  notices: v.array(v.string()),
  people: v.array(v.object({ id: v.string(), handInId: v.string(), timing: v.object({}) })),
});

export function isLiveFolder(folder: string): boolean {
  return FILES.some((file) => fs.existsSync(path.join(folder, file)));
}

export function readLiveClass(results: ResultsFolder): LiveClass | undefined {
  for (const file of FILES) {
    const live = results.read(file, (data): data is LiveClass => v.is(schema, data));
    if (live) return live;
  }
  if (isLiveFolder(results.folder))
    throw new InputError(
      `${forUser(results.path(FILES[0]))} is damaged, and so is its spare copy. Restore it from a copy of the results, or give class the address with another --out.`,
    );
  return undefined;
}

export function writeLiveClass(results: ResultsFolder, live: LiveClass): void {
  for (const file of FILES) results.write(file, JSON.stringify(live));
}

export function isSamePerson(listed: Listed, { userId, number }: Person): boolean {
  return listed.userId === undefined ? listed.number === number : listed.userId === userId;
}
