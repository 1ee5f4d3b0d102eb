// Compares what each person should have with what the LMS has now. It changes nothing, there or here.
import { grouped, InputError } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import type { Connection, Person, RemoteClass, Terms } from "../../lms/api";
import { inParallel } from "../live/in-parallel";
import { isSamePerson } from "../live/live-class";
import { needsLook } from "../live/receipts";
import type { StoredClass } from "../open-class";
import { rowsOf } from "../students/dashboard-row";
import type { Row } from "../students/dashboard-row";
import { isReady, parcelsOf } from "./parcels";
import type { LiveSettings, Parcel } from "./parcels";
import { holdUnlessAlike, verdictOn } from "./verdicts";
import type { Case } from "./verdicts";

/** Those who get their grade together: one person, or a group that the LMS grades as one. */
export interface Batch {
  cases: Case[];
  members: Person[];
}

export interface Plan {
  remote: RemoteClass;
  rows: Row[];
  parcels: Parcel[];
  /** One for each parcel that is ready. */
  cases: Case[];
  batches: Batch[];
  /** Those with work that `class` has not seen, and for whom we have nothing. */
  newcomers: Person[];
}

function changeIn(before: Terms, now: Terms): string | undefined {
  if (before.maximum !== now.maximum)
    return `The assignment's maximum has changed from ${before.maximum ?? "none"} to ${now.maximum}`;
  if (before.deductsForLateness !== now.deductsForLateness)
    return `The LMS's own late policy was switched ${now.deductsForLateness ? "on" : "off"}`;
  return before.takesPage === now.takesPage
    ? undefined
    : "The setting for feedback files has changed";
}

export async function planFor(
  { results, roster, assessor, settings: { assignment }, recordOf }: StoredClass,
  settings: LiveSettings,
  connection: Connection,
  mayReplace: boolean,
): Promise<Plan> {
  const remote = await connection.read();
  if (remote.refusal) throw new InputError(`${remote.refusal} Nothing was sent.`);
  const change = changeIn(settings.live.terms, remote.terms);
  if (change)
    throw new InputError(
      `${change} since the work was fetched. Nothing was sent. Run ${commandLine("class", "--out", forUser(results.folder))}, and then publish again.`,
    );
  const rows = roster.ids.flatMap((id) => {
    const record = recordOf(id);
    return rowsOf(record, assessor.assess(record), assignment);
  });
  const parcels = parcelsOf(rows, settings, results);
  const personOf = ({ listed }: Parcel): Person | undefined =>
    remote.people.find((person) => isSamePerson(listed, person));
  const cases = parcels
    .filter(isReady)
    .map((parcel): Case => ({ parcel, now: personOf(parcel), verdict: { kind: "send" } }));
  const unknown = cases.filter(({ now, parcel }) => now && needsLook(now, parcel.receipt));
  await inParallel("Reading feedback", unknown, async (each) => {
    each.now = await connection.look(each.now as Person);
  });
  for (const each of cases) each.verdict = verdictOn(each.parcel, each.now, mayReplace);

  const together = grouped(
    cases,
    ({ now, parcel }) => now?.gradedWith ?? `alone ${parcel.listed.id}`,
  );
  const batches = [...together].map(([key, own]) => ({
    cases: own,
    members: remote.people.filter(({ gradedWith }) => gradedWith === key),
  }));
  for (const batch of batches) holdUnlessAlike(batch.cases, batch.members);
  const hadNoWork = (person: Person): boolean =>
    !settings.live.people.find((listed) => isSamePerson(listed, person))?.timing.time;
  const newcomers = remote.people.filter(
    (person) =>
      person.attempts.length > 0 &&
      hadNoWork(person) &&
      cases.every(({ now }) => now?.userId !== person.userId),
  );
  return { remote, rows, parcels, cases, batches, newcomers };
}
