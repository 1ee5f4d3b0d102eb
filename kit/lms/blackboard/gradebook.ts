// Blackboard's offline sheet. A grade's header ends with its column's id, as in "Darts [Total Pts: 100 Score] |12".
import { chooseColumn, maximumInHeader, pointsIn } from "../column";
import { bodyOf, tidy } from "../csv";
import type { Sheet } from "../csv";
import { importFile } from "../import-file";
import type { Enrolled, GradebookFormat } from "../lms";

const COLUMN_ID = /\]\s*\|\d+$/;
const IDENTITY = /^((last|first) name|username|student id)$/;
const NO_ASSIGNMENT =
  /^(last access|availability|child course id|grading notes|(notes|feedback) format|feedback to learner|(weighted )?total \[.*)$/;
const FEEDBACK = ["Feedback to Learner", "Feedback Format"];

function isEnglish({ column }: Sheet): boolean {
  return column("username") >= 0;
}

/** In every language they come first, in this order. */
function identityColumns(sheet: Sheet): number[] {
  const names = ["last name", "first name", "username", "student id"];
  return isEnglish(sheet) ? names.map((name) => sheet.column(name)) : [0, 1, 2, -1];
}

function heldIn(sheet: Sheet, row: number, target: number): Enrolled["holds"] {
  const cell = sheet.rows[row][target]?.trim() ?? "";
  if (/^exempt/i.test(cell)) return "excused";
  return /^(needs grading|in progress)/i.test(cell) ? undefined : pointsIn(sheet, row, target);
}

export const gradebook: GradebookFormat = {
  needs: "Username",
  isHeader: (names) =>
    names.some((name) => COLUMN_ID.test(name)) ||
    (names.includes("username") && !names.includes("id") && !names.includes("identifier")),
  read(sheet, wanted) {
    const titleIn = (header: string): string | undefined => {
      const isOther = IDENTITY.test(tidy(header)) || NO_ASSIGNMENT.test(tidy(header));
      if (isOther || (!isEnglish(sheet) && !COLUMN_ID.test(header))) return undefined;
      return header.replace(/\s*\[[^[]*\]\s*(\|\d+)?$/, "");
    };
    const target = chooseColumn(sheet, wanted, { titleIn });
    const total = /\[[^[:]*:[^\d\]]*(\d[\d.,\s']*)[^[]*$/.exec(sheet.rows[sheet.headerRow][target]);
    const maximum = maximumInHeader(sheet, total?.[1]);
    const students = bodyOf(sheet).map(({ row, cells }): Enrolled => {
      const [last, first, id, number] = identityColumns(sheet).map((at) => cells[at] ?? "");
      return {
        ...{ row, id, maximum },
        name: [last, first].filter(Boolean).join(", "),
        lastingId: id,
        otherIds: [number],
        holds: heldIn(sheet, row, target),
        comment: cells[sheet.column(tidy(FEEDBACK[0]))],
        isTestStudent: id.endsWith("_previewuser"),
      };
    });
    return { target, students, comments: isEnglish(sheet) ? "always" : undefined, notices: [] };
  },
  write(book, filled): string {
    const { sheet, target, comments } = book;
    const width = sheet.rows[sheet.headerRow].length;
    // Blackboard takes these columns whether or not its sheet came with them.
    const [text, format] = [width, width + 1];
    const file = importFile(book, {
      keeps: (column) => column === target || identityColumns(sheet).includes(column),
      added: comments && { [text]: FEEDBACK[0], [format]: FEEDBACK[1] },
      rows: filled.map(({ student, grade, comment = "" }) => [
        student.row,
        { [target]: String(grade), [text]: comment, [format]: "HTML" },
      ]),
    });
    return `\uFEFF${file}`;
  },
  trustsOwnIds: true,
  howToExcuse: "In the Grade Center, open the cell's menu and choose Exempt Grade",
  howToImport: (file) =>
    `In Blackboard, open the Grade Center, choose Work Offline and then Upload, give ${file}, and choose Submit twice. In an Ultra course, choose Upload Gradebook.`,
};
