// Moodle's web services.
import type { Api, Connection, Person, RemoteClass } from "../../api";
import type { Site } from "../../web/site";
import { findAssignment, settingsOf } from "./assignment";
import type { Found } from "./assignment";
import { DEFAULT_GROUP, gradesOf, readPeople, statusOf } from "./people";
import type { GradeRow } from "./replies";
import { saveGrade } from "./save";
import { aboutToken, Service } from "./service";
import { standingOf } from "./standing";
import type { Records } from "./standing";

function connect(address: string, site: Site): Connection {
  const service = new Service(address, site);
  let found: Found;
  let records: Map<string, Records>;
  /** The time of the last change to a grade that `read` saw, on Moodle's own clock. */
  let lastChange = 0;
  return {
    async read(isQuick = false): Promise<RemoteClass> {
      found = await findAssignment(service, address);
      const everyone = await readPeople(service, found.assign, isQuick);
      const settings = settingsOf(found);
      records = everyone.records;
      lastChange = Math.max(
        0,
        ...[...records.values()].map(({ grade }) => grade?.timemodified ?? 0),
      );
      const notices = [...settings.notices, ...everyone.notices];
      const { people } = everyone;
      const hidesNewGrades = people.every(({ isVisible }) => !isVisible);
      return { ...settings, notices, people, hidesNewGrades };
    },
    async look(person): Promise<Person> {
      const { assign } = found;
      const before = records.get(person.userId) as Records;
      const status = await statusOf(service, assign, person.userId);
      const { lastattempt: last, feedback } = status;
      const submission = person.group ? last?.teamsubmission : last?.submission;
      const isTheirs = (row?: GradeRow): boolean =>
        String(row?.userid) === person.userId &&
        row?.attemptnumber === (submission?.attemptnumber ?? 0);
      // The status leaves out a grade that is not released.
      const changed = isTheirs(feedback?.grade) ? [] : await gradesOf(service, assign, lastChange);
      const now: Records = {
        ...{ ...before, status, submission },
        grade: [feedback?.grade, ...changed, before.grade].find(isTheirs),
        workflowState: last?.gradingstatus ?? before.workflowState,
      };
      records.set(person.userId, now);
      return { ...person, ...standingOf(assign, now) };
    },
    download: (url, mostBytes) => service.download(url, mostBytes),
    send: ({ userId }, delivery) =>
      saveGrade(service, found, userId, records.get(userId) as Records, delivery),
  };
}

export const api: Api = {
  example: "https://SITE/mod/assign/view.php?id=12",
  addressIn({ origin, pathname, searchParams }): string | undefined {
    const id = searchParams.get("id") ?? "";
    const isAssignment = pathname.endsWith("/mod/assign/view.php") && /^\d+$/.test(id);
    return isAssignment ? `${origin}${pathname}?id=${Number(id)}` : undefined;
  },
  aboutToken,
  connect,
  isTheirs({ id }, { group, number }): boolean {
    if (!group) return id === number;
    // The default group's folder has only its name, in the teacher's language.
    return group.id === DEFAULT_GROUP ? !/^\d+$/.test(id) : id === group.id;
  },
  idsInSheet: ({ number }) => (number ? { id: number, memberId: `Participant ${number}` } : {}),
  howToExcuse: "In the gradebook's Single view of the assignment, tick Exclude for the student",
};
