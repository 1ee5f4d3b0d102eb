// Moodle's offline grading worksheet.
import { commonest, listed } from "../../../grader/base";
import { pointsIn } from "../column";
import { bodyOf, isFilled, tidy } from "../csv";
import type { Sheet } from "../csv";
import { importFile } from "../import-file";
import type { Enrolled, GradebookFormat } from "../lms";
import { columnsOf, isEnglish } from "./columns";
import type { Columns } from "./columns";
import { groupInDownload } from "./download";
import { statusIn } from "./status";
import { moodleTime } from "./times";

/** "Participant 12", in any language. */
const IDENTIFIER = /^\D*\p{L}\D*(\d+)$/u;
const OWN_WORDS = /^(submitted for grading|draft|reopened)/i;
const NO =
  /^(no|nein|non|nee|não|nie|nej|nei|ei|ne|nem|nu|ez|hayır|tidak|không|false|нет|ні|не|όχι|לא|لا|いいえ|否|아니[오요])$/i;

function studentsIn(sheet: Sheet, at: Columns): Enrolled[] {
  const body = bodyOf(sheet).map(({ row, cells }) => ({
    row,
    cell: (column: number): string => cells[column] ?? "",
    status: statusIn(cells[at.status] ?? ""),
  }));
  const usualDue = moodleTime(commonest(body.map(({ cell }) => cell(at.due))));
  const hasDueDate = usualDue !== undefined || body.some(({ status }) => status.isPastDue);
  const handedIn = body.filter(({ cell }) => /\d/.test(cell(at.handedIn)));
  const usualWords = commonest(handedIn.map(({ status }) => status.words));
  return body.map(({ row, cell, status }): Enrolled => {
    const [time, due] = [at.handedIn, at.due].map((column) => moodleTime(cell(column)));
    const unread = [!time && cell(at.handedIn), !due && cell(at.due), status.unreadTime];
    const ids = at.ids.map(cell);
    const isUnusual = !isEnglish(sheet) && time !== undefined && status.words !== usualWords;
    // Only in Moodle's own words does it mean anything that lateness is not mentioned.
    const isOwnWords = isEnglish(sheet) ? OWN_WORDS.test(status.words) : at.status >= 0;
    const hasVerdict = time !== undefined && isOwnWords;
    return {
      row,
      id: cell(at.identifier).replace(/^\D+/, ""),
      memberId: cell(at.identifier),
      lastingId: ids.find(isFilled),
      otherIds: [...ids, ...ids.map((id) => id.split("@")[0])],
      name: cell(at.name),
      groups: at.groups
        .map(cell)
        .filter(isFilled)
        .flatMap((name) => [name, groupInDownload(name)]),
      maximum: pointsIn(sheet, row, at.maximum),
      holds: pointsIn(sheet, row, at.grade),
      isLocked: NO.test(cell(at.canBeChanged)),
      comment: cell(at.comments),
      timing: {
        time,
        isLate: hasVerdict || status.lateBy ? status.isPastDue : undefined,
        lateBy: status.lateBy,
        hasDueDate,
        due: status.extension ?? due,
        usualDue,
      },
      unreadTime: unread.filter((text) => typeof text === "string").find((text) => /\d/.test(text)),
      state: isUnusual ? { kind: "other", words: status.words } : status.state,
    };
  });
}

function aboutWorkflow(sheet: Sheet, { workflow }: Columns): string[] {
  const states = new Set(bodyOf(sheet).flatMap(({ cells }) => cells[workflow] ?? []));
  states.delete("Released");
  if (states.size === 0) return [];
  const quoted = listed([...states].map((state) => `"${state}"`));
  return [
    `This assignment has a marking workflow (now ${quoted}), so students see no grade or feedback until you release it. After the import, select them under Submissions, choose "Set marking workflow state", and pick Released.`,
  ];
}

/** In a language whose "no" we do not know, two answers show that some are locked. */
function aboutLocks(sheet: Sheet, { canBeChanged }: Columns): string[] {
  const answers = [...new Set(bodyOf(sheet).flatMap(({ cells }) => cells[canBeChanged] ?? []))];
  if (answers.length < 2 || answers.some((answer) => NO.test(answer))) return [];
  const name = sheet.rows[sheet.headerRow][canBeChanged];
  return [
    `The worksheet's column "${name}" holds ${listed(answers)}, and we cannot tell which means no. Moodle will skip those whose grade cannot be changed.`,
  ];
}

export const gradebook: GradebookFormat = {
  needs: "Identifier and Grade",
  /** Its headers are in the instructor's language, so it may have to be known by its first column. */
  isHeader(names, below): boolean {
    if (names.includes("identifier") && names.includes("grade")) return true;
    if (names.filter(isFilled).length <= 3 || /^(student|last ?name)$/.test(names[0])) return false;
    const rows = below().filter((row) => row.some(isFilled));
    return (
      rows.length > 0 &&
      !IDENTIFIER.test(names[0]) &&
      rows.every(([first]) => IDENTIFIER.test(first.trim()))
    );
  },
  read(sheet, { column }) {
    const at = columnsOf(sheet, column);
    const isUnused = isEnglish(sheet) && column !== undefined && tidy(column) !== "grade";
    return {
      target: at.grade,
      students: studentsIn(sheet, at),
      hasGroups: at.groups.length > 0,
      comments: at.comments >= 0 ? "on-need" : undefined,
      notices: [
        ...(isUnused ? ["--column is not used: a Moodle worksheet has one column of grades."] : []),
        ...aboutWorkflow(sheet, at),
        ...aboutLocks(sheet, at),
      ],
    };
  },
  write(book, filled): string {
    const { sheet, target } = book;
    const { comments } = columnsOf(sheet, sheet.rows[sheet.headerRow][target]);
    const hasComments = filled.some(({ comment }) => comment !== undefined);
    // Moodle imports the grade and the comments, and an exported comment has lost its formatting.
    return importFile(book, {
      keeps: (column) => column !== comments || hasComments,
      rows: filled.map(({ student, grade, comment = "" }) => [
        student.row,
        { [target]: String(grade), [comments]: comment },
      ]),
    });
  },
  capsAtMaximum: true,
  howToExcuse: "In the gradebook's Single view of the assignment, tick Exclude for the student",
  howToImport: (file) =>
    `In Moodle, open the assignment's Submissions, choose "Upload grading worksheet", and give ${file}. Tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet": without it, Moodle skips every row that was graded since the worksheet was downloaded.`,
};
