// One student's record after this run: their work, their attachments, what the gradebook says, and their earlier attempts.
import type { Grader } from "../../../grader/node";
import type { Student } from "../../lms/lms";
import type { Link } from "../../lms/match";
import { who } from "../../lms/people";
import { representative } from "./final-grades";
import { arrivalsOf, hasStaleTime, keepAttempt } from "../store/attempts";
import { ownWorkOf } from "../store/attachments";
import type { Enrolment, StudentRecord } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";
import type { Roster } from "./roster";
import type { ClassSettings } from "../settings/class-settings";
import { currentRecord } from "./grade-hand-in";

function enrolmentOf({ rows, isGroup }: Link): Enrolment {
  const { timing } = representative(rows) ?? {};
  const rowIds = rows.map(({ id }) => id);
  if (isGroup)
    return { name: rows[0].groups?.at(0), members: rows.map(({ name }) => name), timing, rowIds };
  return { name: rows[0].name || undefined, timing, rowIds };
}

export async function updatedRecord(
  id: string,
  { students, uploads, overrides, links }: Roster,
  stored: StudentRecord | undefined,
  settings: ClassSettings,
  results: ResultsFolder,
  grader: Grader,
): Promise<{ record: StudentRecord; wasGraded: boolean }> {
  const { assignment } = settings;
  const [student, upload, link] = [students.get(id) as Student, uploads.get(id), links.get(id)];
  // Results of earlier releases have none, and the new attachments are about to replace the old.
  if (stored) keepAttempt(results, stored, assignment);
  const { record, wasGraded, notice, isUploadUnused } = await currentRecord(
    { student, upload, stored, overrides: overrides.get(id) ?? [] },
    settings,
    grader,
  );
  if (notice) results.notices.push(`${who(record.student)}: ${notice}`);
  const used = isUploadUnused ? undefined : upload;
  record.ownWork = await ownWorkOf(record, used, assignment, results, grader);
  record.enrolment = link ? enrolmentOf(link) : record.enrolment;
  record.arrivals = await arrivalsOf(record, stored, used, assignment);
  keepAttempt(results, record, assignment);
  if (settings.policy && hasStaleTime(record))
    results.notices.push(
      `${who(record.student)} has handed in again, and still has the earlier time. Give --gradebook a new worksheet.`,
    );
  return { record, wasGraded };
}
