// Brightspace's export of grades. A header is like "Darts Points Grade <Numeric MaxPoints:100>", and ids begin with "#".
import { InputError } from "../../../grader/base";
import { chooseColumn, maximumInHeader, pointsIn } from "../column";
import { bodyOf } from "../csv";
import { importFile } from "../import-file";
import type { Enrolled, GradebookFormat } from "../lms";

const END_OF_LINE = "end-of-line indicator";
const IDS = ["orgdefinedid", "org defined id", "username"];

function titleIn(header: string): string | undefined {
  return /^(.+) Points Grade\b/i.exec(header)?.[1];
}

export const gradebook: GradebookFormat = {
  needs: "End-of-Line Indicator",
  isHeader: (names) => names.includes(END_OF_LINE) || names.includes(IDS[0]),
  read(sheet, wanted) {
    const header = sheet.rows[sheet.headerRow];
    if (!header.some(titleIn) || sheet.column(...IDS) < 0)
      throw new InputError(
        `${sheet.file} is a Brightspace gradebook without points or ids. Export it again, with the key field Both, the value Points grade, and the last and first names.`,
      );
    const target = chooseColumn(sheet, wanted, { titleIn });
    if (/<\s*PassFail/i.test(header[target]))
      throw new InputError(
        `${sheet.file}: "${header[target]}" is a pass or fail item, which takes no points. In Brightspace, use a numeric grade item, and export again.`,
      );
    const maximum = maximumInHeader(sheet, /MaxPoints:([\d.,]+)/i.exec(header[target])?.[1]);
    const students = bodyOf(sheet).map(({ row, cells }): Enrolled => {
      const cell = (...names: string[]): string =>
        cells[sheet.column(...names)]?.replace(/^#/, "") ?? "";
      const [number, email] = [cell(IDS[0], IDS[1]), cell("email")];
      const id = cell("username") || number;
      return {
        ...{ row, id, maximum },
        name: [cell("last name"), cell("first name")].filter(Boolean).join(", "),
        lastingId: id,
        otherIds: [number, email, email.split("@")[0]],
        holds: /^exempt/i.test(cells[target] ?? "") ? "excused" : pointsIn(sheet, row, target),
      };
    });
    return { target, students, notices: [] };
  },
  write(book, filled): string {
    const { sheet, target } = book;
    const end = sheet.rows[sheet.headerRow].length;
    return importFile(book, {
      keeps: (column) => column === target || IDS.some((name) => sheet.column(name) === column),
      added: { [end]: "End-of-Line Indicator" },
      rows: filled.map(({ student, grade }) => [
        student.row,
        { [target]: String(grade), [end]: "#" },
      ]),
    });
  },
  matchesByName: true,
  howToExcuse: "In Grades, choose Enter Grades on the item, tick the student, and choose Exempt",
  howToImport: (file) =>
    `In Brightspace, open Grades, choose Enter Grades and then Import, and give ${file}.`,
};
