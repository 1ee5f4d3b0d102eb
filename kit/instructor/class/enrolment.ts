// What a gradebook knows of the students in a download: their real names, and in Moodle when they handed in.
import type { Student } from "./download/upload";
import { who } from "../../lms/people";
import type { Enrolment } from "./records";
import { timeIn } from "../../grades/dates";
import type { Enrolled, Gradebook } from "./sheets/gradebook";
import { matchRows } from "./sheets/gradebook-match";

/** On Moodle's own clock, whose zone it does not give. */
function clockTime({ handedIn = "" }: Enrolled): string | undefined {
  try {
    return (
      timeIn(handedIn, "UTC", "").toISO({ includeOffset: false, suppressMilliseconds: true }) ??
      undefined
    );
  } catch {
    return undefined;
  }
}

export function enrolmentsOf(
  gradebook: Gradebook,
  students: Student[],
): { byId: Map<string, Enrolment>; notices: string[] } {
  const { owners } = matchRows(
    gradebook,
    students.map(({ id, name, source }) => ({ id, name, source, score: null })),
  );
  const byId = new Map<string, Enrolment>();
  const notices: string[] = [];
  for (const student of students) {
    const rows = gradebook.students.filter((row) => owners.get(row)?.id === student.id);
    if (rows.length === 0) continue;
    const isGroup =
      rows.some(({ id }) => id !== rows[0].id) || rows[0].groups.includes(student.name);
    const time = rows
      .flatMap((row) => clockTime(row) ?? [])
      .sort()
      .at(-1);
    const unread = !time && rows.find(({ handedIn = "" }) => /\d/.test(handedIn));
    if (unread)
      notices.push(
        `${who(student)}: the worksheet's time "${unread.handedIn}" could not be read, so it decides no lateness.`,
      );
    if (rows.some(({ status = "" }) => /extension/i.test(status)))
      notices.push(
        `${who(student)} has an extension in Moodle. It counts here only once you enter it as an override.`,
      );
    byId.set(student.id, {
      ...(isGroup
        ? { members: rows.map(({ name }) => name) }
        : { name: rows[0].name || undefined }),
      time,
      isLate: (!time && rows.some(({ status = "" }) => /\blate\b/i.test(status))) || undefined,
    });
  }
  return { byId, notices };
}
