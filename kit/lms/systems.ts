// The systems that we know, and the way in to them.
import { listed } from "../../grader/base";
import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { readSheet, tidy } from "./csv";
import type { ColumnWanted, Enrolled, Gradebook, Lms } from "./lms";
import { moodle } from "./moodle";

/** Those whose names and headers are the most distinctive come first. */
export const SYSTEMS: Lms[] = [brightspace, blackboard, moodle, canvas];

export function lmsCalled(title: string | undefined): Lms | undefined {
  return SYSTEMS.find((lms) => lms.title === title);
}

/** Reads the instructor's own export from any of them. */
export function readGradebook(file: string, wanted: ColumnWanted): Gradebook {
  const systemOf = (names: string[], below: () => string[][]): Lms | undefined =>
    SYSTEMS.find(({ gradebook }) => gradebook.isHeader(names, below));
  const sheet = readSheet(
    file,
    (names, below) => systemOf(names, below) !== undefined,
    listed(
      SYSTEMS.map(({ title, gradebook }) => `${title}'s ${gradebook.needs}`),
      "or",
    ),
  );
  const { rows, headerRow } = sheet;
  const lms = systemOf(rows[headerRow].map(tidy), () => rows.slice(headerRow + 1)) as Lms;
  const read = lms.gradebook.read(sheet, wanted);
  const notices = [...sheet.notices, ...read.notices];
  const students = new Map<string, Enrolled>();
  for (const student of read.students) {
    const where = `${sheet.file}, row ${student.row + 1} (${student.name})`;
    if (student.id === "") notices.push(`${where} has no id, so it is not filled.`);
    else if (students.has(student.id)) notices.push(`${where} repeats an id, so it is left out.`);
    else students.set(student.id, student);
  }
  return { ...read, lms, sheet, notices, students: [...students.values()] };
}
