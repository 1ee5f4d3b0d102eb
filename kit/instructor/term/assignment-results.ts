// What one folder of results says of each person in it.
import { counted } from "../../../grader/base/words";
import type { Course } from "../../../grader/course/course";
import { forUser } from "../../../grader/node/paths";
import { commandLine } from "../../common/command-line";
import { Assessor } from "../class/assessor";
import { nameOf } from "../class/records";
import { fileNameFor } from "../class/results-folder";
import { idKey } from "../../lms/csv";
import { openClass } from "../class/stored-class";
import { datesOf } from "../schedule";

/** "no score" is a hand-in that could not be graded. Neither it nor "unmarked" is ever counted as 0. */
export type Grade = number | "missing" | "unmarked" | "no score" | "not due" | "excused";

export interface Entry {
  /** None where it would mean someone else in another assignment, as Moodle's do. */
  id?: string;
  name: string;
  grade: Grade;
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

export function lackOf(isDue: boolean): Grade {
  return isDue ? "missing" : "not due";
}

export async function readResults(course: Course, folder: string): Promise<AssignmentResults> {
  const { settings, markFiles, ids, overrides, results, recordOf } = await openClass(
    course,
    folder,
  );
  const { assignment, maxScore, policy, record: classRecord, byHand } = settings;
  const assessor = new Assessor(settings, markFiles.marks);
  const written = new Map(classRecord.standings.map(({ id, score }) => [id, score]));
  const due = policy?.due ?? datesOf(course, assignment.name).due;
  const isDue = (id: string): boolean =>
    [
      due,
      ...settings.overrides.filter((each) => idKey(each.id) === idKey(id)).map((each) => each.due),
    ].every((time) => !time || time.toMillis() <= Date.now());
  let isMoodle = classRecord.gradebook?.system === "Moodle";
  let [unwritten, flagged] = [0, 0];
  const handedIn = ids.flatMap((id): Entry[] => {
    const record = recordOf(id);
    const { final, flags, conflicts } = assessor.assess(record, overrides.get(id));
    isMoodle ||= record.student.source === "Moodle";
    unwritten += Number(written.get(id) !== final.score);
    flagged += Number(flags.length + conflicts.length > 0);
    const grade = final.score ?? (final.isUnmarked ? "unmarked" : "no score");
    const page = results.path(`feedback/${fileNameFor(id)}.html`);
    return (record.enrolment?.members ?? [nameOf(record)]).map((name) => ({
      id,
      name,
      grade,
      page,
    }));
  });
  const absent = (classRecord.gradebook?.absent ?? [])
    .filter(({ id }) => !ids.includes(id))
    .map(({ id, name, isExcused }): Entry => ({
      id,
      name,
      grade: isExcused ? "excused" : lackOf(isDue(id)),
    }));
  const unbegun = Object.entries(byHand).filter(([id]) => !(id in assessor.parts));
  const notices = [
    ...results.notices,
    ...markFiles.troubles,
    unwritten > 0 &&
      `${counted(unwritten, "score here is", "scores here are")} newer than its grades.csv. Run ${commandLine("mark", forUser(folder), "--write")}`,
    flagged > 0 &&
      `The marks of ${counted(flagged, "student")} need another look on the marking page.`,
    ...unbegun.map(([, { title }]) => `Nobody is marked in "${title}", so it does not count.`),
  ];
  return {
    ...{ name: assignment.name, title: assignment.title, folder, maxScore, isDue },
    entries: [...handedIn, ...absent].map((entry) =>
      isMoodle ? { ...entry, id: undefined } : entry,
    ),
    notices: notices.flatMap((notice) => (notice ? `${assignment.title}: ${notice}` : [])),
  };
}
