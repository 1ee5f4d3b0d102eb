// Reads a class through the LMS's API, into the same form as a download.
import { counted, InputError, oneLine } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import { remark } from "../../common/output";
import type { Connection, Person } from "../../lms/api";
import { addressOf, isAddress } from "../../lms/web/address";
import type { Address } from "../../lms/web/address";
import type { Download } from "../download/students";
import type { Upload } from "../download/upload";
import { STORE_VERSION } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";
import { ADDED_FOLDER, withAddedWork } from "./added-work";
import { failuresIn, fetchFiles, markOf, sendingOf } from "./fetch-files";
import type { FetchedFiles } from "./fetch-files";
import { idsFor } from "./ids";
import type { Ids } from "./ids";
import { inParallel } from "./in-parallel";
import { readLiveClass } from "./live-class";
import type { Listed } from "./live-class";
import { needsLook, readReceipt } from "./receipts";

/**
 * The assignment to read: the one that was typed, or the one that the results came from.
 * @returns undefined for a download, or for the sample class
 */
export function placeOf(
  typed: string | undefined,
  results: ResultsFolder,
  gradebook: string | undefined,
): Address | undefined {
  const known = readLiveClass(results)?.address;
  const folder = forUser(results.folder);
  const isDownload = typed !== undefined && !isAddress(typed);
  if (isDownload && known)
    throw new InputError(
      `${folder} takes its hand-ins from ${known}, and a download's ids may mean other students. Nothing was changed. To fetch what is new, run ${commandLine("class", "--out", folder)}. Put work that came another way into ${forUser(results.path(ADDED_FOLDER))}, named with the student's id.`,
    );
  const given = typed ?? known;
  if (isDownload || given === undefined) return undefined;
  const place = addressOf(given);
  if (known && known !== place.address)
    throw new InputError(
      `${folder} holds the results of ${known}. Nothing was changed. Choose another --out for this address.`,
    );
  if (gradebook !== undefined && gradebook !== "none")
    throw new InputError(
      `Leave --gradebook out: the class and its grades come from ${place.lms.title} itself.`,
    );
  return place;
}

function listedOf(person: Person, ids: Ids, isAnonymous: boolean): Listed {
  const { userId, otherIds, attempts: _attempts, stamp: _stamp, feedback, ...rest } = person;
  const reference = feedback?.kind === "shown" ? feedback.reference : undefined;
  const who = isAnonymous ? { otherIds: [] } : { userId, otherIds };
  const name = isAnonymous && !/\d/.test(rest.name) ? `${rest.name} ${ids.handInId}` : rest.name;
  return { ...rest, ...ids, ...who, name, reference };
}

function uploadOf(id: string, person: Person, source: string, files: FetchedFiles): Upload {
  const { attempts, group, name } = person;
  const failures = failuresIn(attempts, files);
  const attempt = { mark: markOf(attempts[0]), isIncomplete: failures.length > 0 || undefined };
  return {
    student: { id, name: group?.name ?? name, source, attempt },
    sendings: attempts.map((each) => sendingOf(each, files)),
    guesses: failures.map(
      ({ problem, advice }) => `${problem} ${advice} Run class again to fetch it.`,
    ),
    formerIds: [],
  };
}

export async function fetchClass(
  place: Address,
  connection: Connection,
  results: ResultsFolder,
  scratch: string,
): Promise<Download> {
  const { address, lms } = place;
  remark(`Reading ${address}`);
  const { people, ...about } = await connection.read();
  const name = oneLine(`"${about.title}" in ${lms.title}`);
  if (people.every(({ attempts }) => attempts.length === 0))
    throw new InputError(
      `Nobody has handed in ${name} yet, of the ${counted(people.length, "student")} whom this token may see.`,
    );
  const before = readLiveClass(results);
  const { ids, beganFromDownload } = idsFor(place, { ...about, people }, before, results);
  const handIns = new Map(
    [...ids].flatMap(([person, { handInId }]) =>
      person.attempts.length > 0 ? [[handInId, person] as const] : [],
    ),
  );
  const attempts = [...handIns.values()].flatMap((person) => person.attempts);
  const { files, newCount } = await fetchFiles(attempts, connection, results, scratch);

  // Only the comment shows whether a grade came from another copy of these results.
  const feedback = new Map<Person, Person["feedback"]>();
  const unknown = [...ids].filter(([person, { id }]) =>
    needsLook(person, readReceipt(results, id)),
  );
  await inParallel("Reading feedback", unknown, async ([person]) => {
    feedback.set(person, (await connection.look(person)).feedback);
  });
  const listed = [...ids]
    .map(([person, own]) =>
      listedOf(
        { ...person, feedback: feedback.get(person) ?? person.feedback },
        own,
        about.isAnonymous,
      ),
    )
    // The LMS's own order could give an anonymous student away.
    .sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  remark(
    `Found ${name}: ${counted(people.length, "student")}, ${counted(handIns.size, "hand-in")}, ${counted(newCount, "new file")}.`,
  );
  const uploads = [...handIns].map(([id, person]) => uploadOf(id, person, lms.title, files));
  const readAt = new Date().toISOString();
  return {
    ...withAddedWork(uploads, listed, results),
    format: lms.title,
    isAnonymous: false,
    live: {
      ...{ ...about, formatVersion: STORE_VERSION, address, readAt, beganFromDownload },
      system: lms.title,
      people: listed,
    },
  };
}
