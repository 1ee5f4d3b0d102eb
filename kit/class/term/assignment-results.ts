// What one folder of results says of each person in it.
import { DateTime } from "luxon";
import { counted } from "../../../grader/base";
import type { Course } from "../../../grader";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import type { Grade } from "../../grades/grade";
import { dueFor } from "../../grades/lateness";
import { idsOf, looseId } from "../../lms/match";
import { lmsCalled } from "../../lms/systems";
import type { Assessment } from "../students/final-grades";
import { nameOf } from "../store/record-format";
import type { StudentRecord } from "../store/record-format";
import { fileNameFor } from "../store/results-folder";
import { memberIdOf } from "../students/roster";
import { openClass } from "../open-class";
import { datesOf } from "../settings/due-dates";

/** "no score" is a hand-in that could not be graded. Neither it nor "unmarked" is ever counted as 0. */
export type Cell = number | "missing" | "unmarked" | "no score" | "not due" | "excused";

export interface Entry {
  /** None where it would mean someone else in another assignment, as Moodle's do. */
  id?: string;
  /** Others by which another assignment may know them, such as a login. */
  aliases?: string[];
  /** Whether the id came through the LMS's API, so that it is theirs in every assignment. */
  isExact?: boolean;
  name: string;
  grade: Cell;
  /** Whether its marks need another look. */
  isHeldBack?: boolean;
  /** Their feedback page. */
  page?: string;
}

export interface AssignmentResults {
  name: string;
  title: string;
  folder: string;
  maxScore: number;
  /** Whether the time is up for the student with this id. */
  isDue(id: string): boolean;
  entries: Entry[];
  notices: string[];
}

export function lackOf(isDue: boolean): Cell {
  return isDue ? "missing" : "not due";
}

function havePassed(times: (DateTime | undefined)[]): boolean {
  return times.every((time) => !time || time <= DateTime.now());
}

function cellOf({ score, status }: Grade, isDue: boolean): Cell {
  if (status === "missing") return lackOf(isDue);
  return score ?? (status === "unmarked" || status === "excused" ? status : "no score");
}

type Identity = Pick<Entry, "id" | "aliases" | "isExact" | "name">;

/** Those who get an assessment's grade. @param idsChange whether the LMS's own ids hold for one assignment only */
function identitiesOf(
  record: StudentRecord,
  { people }: Assessment,
  idsChange: boolean,
): Identity[] {
  const { id } = record.student;
  if (people.length === 0) {
    const name = nameOf(record);
    // Under anonymous marking everyone has one name, and only the number tells them apart.
    const own = /^(participant|anonymous)$/i.test(name) ? `${name} ${id}` : name;
    return (record.enrolment?.members ?? [own]).map((each) => ({
      id: idsChange ? undefined : id,
      name: each,
    }));
  }
  return people.map((person) => ({
    id: person.lastingId,
    isExact: person.handInId !== undefined,
    aliases: (idsChange || person.handInId ? person.otherIds : [id, ...idsOf(person)]).filter(
      Boolean,
    ),
    name: person.name || (person.memberId ? memberIdOf(person) : nameOf(record)),
  }));
}

export async function readResults(course: Course, folder: string): Promise<AssignmentResults> {
  const { settings, markFiles, roster, assessor, results, recordOf } = await openClass(
    course,
    folder,
  );
  const { assignment, maxScore, policy, classList, live, record: classRecord } = settings;
  const written = new Map(classRecord.standings.map(({ id, score }) => [id, score]));
  const due = policy?.due ?? datesOf(course, assignment.name).due;
  const isDue = (id: string): boolean =>
    havePassed([
      due,
      ...settings.overrides
        .filter((each) => looseId(each.id) === looseId(id))
        .map((each) => each.due),
    ]);
  const isDueFor = ({ timing, overrides }: Assessment): boolean => {
    const ofLms =
      timing.due === undefined ? undefined : DateTime.fromISO(timing.due, { zone: course.zone });
    return havePassed([
      due,
      policy ? dueFor(policy, timing) : ofLms,
      ...overrides.map((each) => each.due),
    ]);
  };
  const systems = [
    classList?.lms,
    ...[...roster.students.values()].map(({ source }) => lmsCalled(source)),
  ];
  const idsChange = systems.some((lms) => lms?.download.idsChange);
  let [unwritten, held] = [0, 0];
  const entries = roster.ids.flatMap((id) => {
    const record = recordOf(id);
    const whole = assessor.assess(record);
    return [whole, ...whole.exceptions].flatMap((assessment): Entry[] => {
      const { grade, people } = assessment;
      const isMissing = grade.status === "missing";
      unwritten += Number((written.get(assessment.id) ?? null) !== grade.score);
      held += Number(grade.doubt !== undefined);
      if (whole.isGroup && people.length === 0) return [];
      return identitiesOf(record, assessment, idsChange).map((identity) => ({
        ...identity,
        grade:
          isMissing && roster.doubtful.has(people[0])
            ? "no score"
            : cellOf(grade, !isMissing || isDueFor(assessment)),
        isHeldBack: grade.doubt !== undefined,
        page: isMissing ? undefined : results.path(`feedback/${fileNameFor(assessment.id)}.html`),
      }));
    });
  });
  const notices = [
    ...results.notices,
    ...markFiles.troubles,
    live?.isAnonymous &&
      `Its marking is still anonymous, so its students cannot be matched. Once ${live.system} shows their names, run ${commandLine("class", "--out", forUser(folder))}`,
    unwritten > 0 &&
      `${counted(unwritten, "score here is", "scores here are")} newer than its grades.csv. Run ${commandLine("mark", forUser(folder), "--write")}`,
    held > 0 &&
      `The marks of ${counted(held, "student")} need another look on the marking page. Until then they have no grade for the term.`,
  ];
  return {
    ...{ name: assignment.name, title: assignment.title, folder, maxScore, isDue, entries },
    notices: notices.flatMap((notice) => (notice ? `${assignment.title}: ${notice}` : [])),
  };
}
