// Reads everyone in one of Moodle's assignments.
import { decodeHTML } from "entities";
import type { Person } from "../../api";
import { isTrouble, LmsError } from "../../web/lms-error";
import { timingFrom } from "../../web/times";
import type { Assign, GradeItem, GradeRow, Participant, Status } from "./replies";
import { NO_RIGHTS } from "./service";
import type { Service } from "./service";
import { isBlind, standingOf, timeOf } from "./standing";
import type { Records } from "./standing";

/** Those who are in no group, or in several, share this one. */
export const DEFAULT_GROUP = "0";

/** Texts come as they are stored, so that a teacher's comment can be sent back unchanged. */
export function statusOf(service: Service, { id }: Assign, userid: string): Promise<Status> {
  const asStored = { moodlewssettingraw: "true", moodlewssettingfileurl: "false" };
  return service.call("mod_assign_get_submission_status", { assignid: id, userid, ...asStored });
}

/** @param since leaves out those that were last changed before then */
export async function gradesOf(
  service: Service,
  { id }: Assign,
  since: number = 0,
): Promise<GradeRow[]> {
  const fields = { "assignmentids[0]": id, ...(since > 0 && { since }) };
  const { assignments } = await service.call("mod_assign_get_grades", fields);
  return assignments.flatMap(({ grades }) => grades);
}

/** Only the gradebook shows an override or a lock. @returns undefined if the teacher may not read its report */
async function itemsOf(
  service: Service,
  { id, course }: Assign,
): Promise<Map<number, GradeItem | undefined> | undefined> {
  const isOurs = ({ itemmodule, iteminstance, itemnumber }: GradeItem): boolean =>
    itemmodule === "assign" && iteminstance === id && !itemnumber;
  return service.call("gradereport_user_get_grade_items", { courseid: course, userid: 0 }).then(
    ({ usergrades }) => new Map(usergrades.map((row) => [row.userid, row.gradeitems.find(isOurs)])),
    (error: unknown) => (isTrouble(error, "refused") ? undefined : Promise.reject(error)),
  );
}

function groupOf(assign: Assign, { groupid, groupname }: Participant): Person["group"] {
  if (assign.teamsubmission !== 1) return undefined;
  const own = isBlind(assign) || !groupname ? `Group ${groupid}` : decodeHTML(groupname);
  return { id: String(groupid), name: groupid === 0 ? "Default group" : own };
}

export interface Everyone {
  people: Person[];
  /** By the user's id. */
  records: Map<string, Records>;
  notices: string[];
}

export async function readPeople(
  service: Service,
  assign: Assign,
  isQuick: boolean,
): Promise<Everyone> {
  const which = { "assignmentids[0]": assign.id };
  const everybody = { assignid: assign.id, groupid: 0, filter: "", includeenrolments: 0 };
  // Without the right to grade, the list is simply empty.
  const [handedIn] = (await service.call("mod_assign_get_submissions", which)).assignments;
  if (!handedIn) throw new LmsError("stopped", NO_RIGHTS);
  const participants = await service.call("mod_assign_list_participants", everybody);
  const [grades, flags, mappings, items] = await Promise.all([
    gradesOf(service, assign),
    service.call("mod_assign_get_user_flags", which),
    service.call("mod_assign_get_user_mappings", which).catch((error: unknown) =>
      // It takes a right that not every teacher has, and only a folder that began from a zip needs it.
      isTrouble(error, "refused") ? { assignments: [] } : Promise.reject(error),
    ),
    itemsOf(service, assign),
  ]);
  const records = new Map<string, Records>();

  async function personOf(participant: Participant): Promise<Person> {
    const { id, fullname, recordid = -1, email, idnumber, username, groupid } = participant;
    const userId = String(id);
    const group = groupOf(assign, participant);
    const submission = handedIn.submissions
      .filter((each) =>
        group ? each.userid === 0 && each.groupid === groupid : each.userid === id,
      )
      .sort((a, b) => b.attemptnumber - a.attemptnumber)
      .at(0);
    const attempt = submission?.attemptnumber ?? 0;
    const ownFlags = flags.assignments.at(0)?.userflags.find(({ userid }) => userid === id);
    const own: Records = {
      submission,
      grade: grades.find(({ userid, attemptnumber }) => userid === id && attemptnumber === attempt),
      item: items?.get(id),
      workflowState: ownFlags?.workflowstate ?? "",
      status: attempt > 0 ? await statusOf(service, assign, userId) : undefined,
    };
    records.set(userId, own);
    const { duedate } = isQuick
      ? assign
      : await service.call("mod_assign_get_participant", { assignid: assign.id, userid: id });
    const standing = standingOf(assign, own);
    const timing = timingFrom({
      time: standing.attempts.at(0)?.time,
      due: timeOf(ownFlags?.extensionduedate || duedate),
      usualDue: timeOf(assign.duedate),
    });
    const mapping = mappings.assignments.at(0)?.mappings.find(({ userid }) => userid === id);
    const number = recordid > 0 ? recordid : mapping?.id;
    return {
      ...{ ...standing, userId, group, timing },
      number: number?.toString(),
      // Some teachers may see through anonymous marking, but those whom they give the folder may not.
      name: isBlind(assign) ? `Participant ${number}` : fullname,
      otherIds: [email, idnumber, username, email.split("@")[0]],
      deduction: assign.gradepenalty === 1 && timing.isLate ? {} : undefined,
    };
  }

  const notice =
    "Moodle does not let this token read the gradebook's user report, so grades that are locked, overridden or hidden there are not known.";
  const people = await Promise.all(participants.map(personOf));
  return { people, records, notices: items ? [] : [notice] };
}
