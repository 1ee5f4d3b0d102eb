// Canvas's export of its gradebook. An import takes every cell that it is given, and an empty one erases a grade.
import { chooseColumn, pointsIn } from "../column";
import { bodyOf, tidy } from "../csv";
import type { Sheet } from "../csv";
import { importFile } from "../import-file";
import type { Layout } from "../import-file";
import type { Enrolled, GradebookFormat } from "../lms";

const IDENTITY = /^(student|id|sis .*|integration id|root account|section|(last|first) ?name)$/;
const NO_ASSIGNMENT = /^notes$|(current|final|override) (score|points|grade)( \(.*\))?$/;

function titleIn(header: string): string | undefined {
  const isOther = IDENTITY.test(tidy(header)) || NO_ASSIGNMENT.test(tidy(header));
  return isOther ? undefined : header.replace(/\s*\(\d+\)$/, "");
}

function isPointsRow(cells: string[]): boolean {
  return cells.some((cell) => tidy(cell) === "points possible");
}

function studentsIn(sheet: Sheet, target: number): Enrolled[] {
  const maximum = pointsIn(sheet, sheet.rows.findIndex(isPointsRow), target);
  return bodyOf(sheet).flatMap(({ row, cells }): Enrolled[] => {
    const cell = (...names: string[]): string => cells[sheet.column(...names)] ?? "";
    const [id, sisId, login] = [cell("id"), cell("sis user id"), cell("sis login id")];
    const name =
      cell("student") ||
      [cell("lastname", "last name"), cell("firstname", "first name")].filter(Boolean).join(", ");
    if (isPointsRow(cells) || id + name === "") return [];
    // "N/A" stands for one to whom the assignment is not given.
    const isExcused = /^(EX|N\/A)$/i.test(cells[target] ?? "");
    return [
      {
        ...{ row, id, name, maximum },
        lastingId: id,
        otherIds: [sisId, login, login.split("@")[0], cell("integration id")],
        holds: isExcused ? "excused" : pointsIn(sheet, row, target),
        isTestStudent: sisId === "" && /^(Student, Test|Test Student)$/.test(name),
      },
    ];
  });
}

export const gradebook: GradebookFormat = {
  needs: "Student and ID",
  isHeader: (names) =>
    names.includes("id") && names.some((name) => /^(student|last ?name)$/.test(name)),
  read(sheet, wanted) {
    const target = chooseColumn(sheet, wanted, {
      titleIn,
      isStudent: (cells) => !isPointsRow(cells),
    });
    return { target, students: studentsIn(sheet, target), notices: [] };
  },
  write(book, filled): string {
    const { sheet, target } = book;
    // Canvas takes the export's own habits.
    const [delimiter, point] = sheet.delimiter === ";" ? [";", ","] : [",", "."];
    const pointsRow = sheet.rows.findIndex(isPointsRow);
    const rows: Layout["rows"] = filled.map(({ student, grade }) => [
      student.row,
      { [target]: grade === "excused" ? "EX" : String(grade).replace(".", point) },
    ]);
    return importFile(book, {
      keeps: (column) =>
        column === target || IDENTITY.test(tidy(sheet.rows[sheet.headerRow][column])),
      rows: pointsRow < 0 ? rows : [[pointsRow, {}], ...rows],
      delimiter,
    });
  },
  trustsOwnIds: true,
  aboutAbsent:
    "If this was group work: Canvas's download names one member of each group, and Canvas gives that member's grade to the whole group. After the import, give --gradebook a new export, so that the term has them all. Only if the assignment grades each student individually do the others need a score in overrides.csv.",
  howToImport: (file) =>
    `In Canvas, open Grades, choose Import, give ${file}, check the changes that it lists, and choose Save Changes.`,
};
