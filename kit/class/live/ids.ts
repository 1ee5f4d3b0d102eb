// The id that each person and each hand-in has in the results.
// A folder that began from a download keeps the ids that it has, since marks and overrides go by them.
import { counted, InputError } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import type { Person, RemoteClass } from "../../lms/api";
import type { Enrolled, Student } from "../../lms/lms";
import { looseId } from "../../lms/match";
import type { Address } from "../../lms/web/address";
import { chosenGradebook } from "../settings/chosen-gradebook";
import { fromEveryStudent, readClass } from "../store/record-files";
import type { ResultsFolder } from "../store/results-folder";
import { isSamePerson } from "./live-class";
import type { Listed, LiveClass } from "./live-class";

export type Ids = Pick<Listed, "id" | "memberId" | "handInId">;

/** What a folder holds from before it had an address. */
interface Former {
  handIns: Student[];
  owned: Map<Person, Student>;
  /** Its last gradebook's rows. There are none if it was never of this LMS. */
  rows?: Enrolled[];
}

function formerOf({ lms, api }: Address, { people }: RemoteClass, results: ResultsFolder): Former {
  const before = readClass(results);
  const records = fromEveryStudent(results, ({ student, isAbsent, enrolment }) =>
    isAbsent ? [] : [{ student, rowIds: enrolment?.rowIds }],
  ).flat();
  if (records.some(({ student }) => student.attempt))
    throw new InputError(
      `${forUser(results.folder)} has lost its folder lms/, which says who is who. Restore it from a copy, or choose another --out.`,
    );
  const isOfLms = before?.gradebook?.system === lms.title;
  const owned = new Map<Person, Student>();
  for (const { student, rowIds = [] } of records) {
    const isOwner = (person: Person): boolean => {
      if (student.source) return student.source === lms.title && api.isTheirs(student, person);
      const { id = "" } = api.idsInSheet(person);
      const keys = [student.id, student.name].map(looseId);
      const isNamed = person.otherIds.some((other) => other && keys.includes(looseId(other)));
      return isNamed || (isOfLms && rowIds.includes(id));
    };
    const owners = people.filter(isOwner);
    const isClear = owners.every(({ group }) => group && group.id === owners[0].group?.id);
    if (owners.length === 1 || isClear) for (const owner of owners) owned.set(owner, student);
  }
  const strangers = records.length - new Set(owned.values()).size;
  if (2 * strangers > records.length)
    throw new InputError(
      `${forUser(results.folder)} holds ${counted(strangers, "hand-in")} that ${lms.title} does not list under this assignment, so their marks could go to the wrong students. Nothing was changed. Check the address, or choose another --out.`,
    );
  const sheet = isOfLms ? chosenGradebook({}, before, results, "").gradebook : undefined;
  const hasItsIds = isOfLms || records.some(({ student }) => student.source === lms.title);
  const handIns = records.map(({ student }) => student);
  return { handIns, owned, rows: hasItsIds ? (sheet?.students ?? []) : undefined };
}

export function idsFor(
  place: Address,
  remote: RemoteClass,
  before: LiveClass | undefined,
  results: ResultsFolder,
): { ids: Map<Person, Ids>; beganFromDownload: boolean } {
  const former = before ? undefined : formerOf(place, remote, results);
  const beganFromDownload = before?.beganFromDownload ?? Boolean(former?.handIns.length);
  const groupIds = new Map(
    before?.people.flatMap(({ group, handInId }) => (group ? [[group.id, handInId] as const] : [])),
  );
  for (const [{ group }, { id }] of former?.owned ?? []) if (group) groupIds.set(group.id, id);
  const ofGroups = new Set(groupIds.values());

  function ownIds(person: Person): Pick<Ids, "id" | "memberId"> {
    const inSheet = former?.rows ? place.api.idsInSheet(person) : {};
    const mustHide = remote.isAnonymous && inSheet.id !== person.number;
    if (inSheet.id !== undefined && !mustHide) {
      // The sheet has a member's id in the teacher's language.
      const row = former?.rows?.find(({ id }) => id === inSheet.id);
      return { id: inSheet.id, memberId: row?.memberId ?? inSheet.memberId };
    }
    if (remote.isAnonymous) return { id: `anon-${person.number}` };
    // A download's id may be the same number, and mean someone else.
    return { id: beganFromDownload ? `user-${person.userId}` : person.userId };
  }

  function idsOf(person: Person): Ids {
    const known = before?.people.find((listed) => isSamePerson(listed, person));
    const { id, memberId } = known ?? ownIds(person);
    // Canvas's zip names a group's hand-in after one of its members.
    const member = memberId ?? (ofGroups.has(id) ? `member-${id}` : undefined);
    const { group } = person;
    if (group)
      return { id, memberId: member, handInId: groupIds.get(group.id) ?? `group-${group.id}` };
    const own = (known?.group ? undefined : known?.handInId) ?? former?.owned.get(person)?.id ?? id;
    return { id, memberId: member, handInId: ofGroups.has(own) ? (member ?? id) : own };
  }

  const ids = new Map(remote.people.map((person) => [person, idsOf(person)]));
  return { ids, beganFromDownload };
}
