// Fetches the files that the results do not have yet. Each is stored under a hash, so no name from the LMS chooses a place on the disk.
import fs from "node:fs";
import path from "node:path";
import { InputError, sum } from "../../../grader/base";
import { inMegabytes, LIMITS } from "../../../grader";
import type { Obstacle } from "../../../grader";
import { writeWhole } from "../../../grader/node";
import type { Attempt, Connection, RemoteFile } from "../../lms/api";
import { isTrouble } from "../../lms/web/lms-error";
import { MAX_DOWNLOAD_BYTES } from "../download/items";
import type { Sending } from "../download/upload";
import { hashOf } from "../store/hashes";
import type { ResultsFolder } from "../store/results-folder";
import { inParallel } from "./in-parallel";
import { LIVE_FOLDER } from "./live-class";

/** Where a file's bytes are, or why they cannot be had. */
type Fetched = { source: string } | { obstacle: Obstacle; isOurFailure?: boolean };
export type FetchedFiles = Map<string, Fetched>;

const FILES_FOLDER = `${LIVE_FOLDER}/files`;

function storedName({ key }: RemoteFile): string {
  return hashOf(key).slice(0, 32);
}

function sizeOf(file: RemoteFile): number {
  return "size" in file ? file.size : Buffer.byteLength(file.text);
}

/** It tells a later run whether there is a new attempt. */
export function markOf({ time, files }: Attempt): string {
  return hashOf(time, ...files.map(({ key }) => key).sort()).slice(0, 16);
}

async function fetchTo(source: string, file: RemoteFile, connection: Connection): Promise<Fetched> {
  const failed = (why: string): Fetched => ({
    obstacle: { problem: `${file.name} could not be fetched.`, advice: why },
    isOurFailure: true,
  });
  try {
    const bytes =
      "text" in file
        ? Buffer.from(file.text)
        : await connection.download(file.url, LIMITS.nestedArchiveBytes);
    // A page that asks for a login comes with HTTP 200 too.
    if (sizeOf(file) > 0 && bytes.length !== sizeOf(file))
      return failed(`${bytes.length} bytes came in place of its ${sizeOf(file)}.`);
    writeWhole(source, bytes);
    return { source };
  } catch (error) {
    if (isTrouble(error, "refused")) return failed(error.message);
    throw error;
  }
}

/**
 * @param scratch where a dry run puts new files
 * @returns each by its key, and how many are new
 */
export async function fetchFiles(
  attempts: Attempt[],
  connection: Connection,
  results: ResultsFolder,
  scratch: string,
): Promise<{ files: FetchedFiles; newCount: number }> {
  const wanted = new Map(attempts.flatMap(({ files }) => files.map((file) => [file.key, file])));
  const files: FetchedFiles = new Map();
  for (const [key, file] of wanted) {
    const source = results.path(FILES_FOLDER, storedName(file));
    const problem = `${file.name} is larger than ${inMegabytes(LIMITS.nestedArchiveBytes)}.`;
    if (sizeOf(file) > LIMITS.nestedArchiveBytes)
      files.set(key, { obstacle: { problem, advice: "Hand in only the assignment's own files." } });
    else if (fs.existsSync(source)) files.set(key, { source });
  }
  const lacking = [...wanted.values()].filter(({ key }) => !files.has(key));
  if (sum(lacking.map(sizeOf)) > MAX_DOWNLOAD_BYTES)
    throw new InputError("The hand-ins come to more than 50 GB, so none was fetched.");
  const folder = results.isDry ? scratch : results.path(FILES_FOLDER);
  await inParallel("Fetching", lacking, async (file) => {
    files.set(file.key, await fetchTo(path.join(folder, storedName(file)), file, connection));
  });
  const needed = new Set([...wanted.values()].map(storedName));
  for (const name of results.list(FILES_FOLDER))
    if (!needed.has(name)) results.remove(`${FILES_FOLDER}/${name}`);
  return { files, newCount: lacking.length };
}

/** A name is the student's own text, so its folders may not lead out of the hand-in. */
function safeName(name: string): string {
  const parts = name.normalize("NFC").split(/[/\\]/);
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join("/") || "unnamed";
}

export function sendingOf({ time, files }: Attempt, fetched: FetchedFiles): Sending {
  const each = files.map(({ key, name }) => ({
    name: safeName(name),
    got: fetched.get(key) as Fetched,
  }));
  return {
    name: `the attempt of ${time.slice(0, 16).replace("T", " ")} UTC`,
    time,
    parts: each.flatMap(({ name, got }) => ("source" in got ? [{ name, source: got.source }] : [])),
    obstacles: each.flatMap(({ got }) => ("obstacle" in got ? [got.obstacle] : [])),
  };
}

export function failuresIn(attempts: Attempt[], fetched: FetchedFiles): Obstacle[] {
  return attempts
    .flatMap(({ files }) => files.map(({ key }) => fetched.get(key) as Fetched))
    .flatMap((got) => ("obstacle" in got && got.isOurFailure ? [got.obstacle] : []));
}
