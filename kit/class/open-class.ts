// A folder of results as it stands now, with the latest marks. Reading it grades nothing, and writes nothing.
import { InputError } from "../../grader/base";
import type { Course } from "../../grader";
import { forUser } from "../../grader/node";
import { MarkFiles } from "./marks/mark-files";
import type { Student } from "../lms/lms";
import { Assessor } from "./students/final-grades";
import type { StudentRecord } from "./store/record-format";
import { ResultsFolder } from "./store/results-folder";
import { rosterFor } from "./students/roster";
import type { Roster } from "./students/roster";
import { settingsFor } from "./settings/class-settings";
import type { ClassSettings } from "./settings/class-settings";
import { holdsClass, recoverStudent } from "./store/record-files";
import { absentRecord } from "./students/grade-hand-in";

export interface StoredClass {
  results: ResultsFolder;
  settings: ClassSettings;
  markFiles: MarkFiles;
  roster: Roster;
  /** It always uses the latest marks. */
  assessor: Assessor;
  /** Reads it from the disk each time, since a large class's would not fit in memory. */
  recordOf(id: string): StudentRecord;
}

export function assertHoldsClass(folder: string): void {
  if (!holdsClass(new ResultsFolder(folder, true)))
    throw new InputError(
      `${forUser(folder)} holds no results. Give the folder that class wrote with --out.`,
    );
}

export async function openClass(course: Course, folder: string): Promise<StoredClass> {
  assertHoldsClass(folder);
  const results = new ResultsFolder(folder, true);
  const nothingNew = { uploads: [], isAnonymous: false };
  const settings = await settingsFor(nothingNew, results, { course, jobs: 1 });
  const roster = rosterFor([], results, settings);
  const markFiles = new MarkFiles(folder, settings.assignment.name);
  const lastScores = new Map(settings.record.standings.map((last) => [last.id, last]));
  return {
    results,
    settings,
    markFiles,
    roster,
    assessor: new Assessor(settings, roster, markFiles.marks, results),
    recordOf(id): StudentRecord {
      const student = roster.students.get(id) as Student;
      if (roster.absent.has(id)) return absentRecord(student, settings);
      return (
        recoverStudent(results, id, lastScores.get(id), false) ?? absentRecord(student, settings)
      );
    },
  };
}
