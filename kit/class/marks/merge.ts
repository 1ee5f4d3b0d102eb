// Takes in an assistant's copy of the results: its marks, and the rows that they added to its overrides.csv.
import path from "node:path";
import { counted, InputError, oneLine } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import type { Decision, Entry } from "../../grades/marks";
import { meantBy, rowHash } from "../overrides/match-overrides";
import { markedWork } from "../store/record-format";
import { ResultsFolder } from "../store/results-folder";
import { memberIdOf } from "../students/roster";
import { readOverrides } from "../overrides/overrides-sheet";
import type { OverrideRow } from "../overrides/overrides-sheet";
import type { StoredClass } from "../open-class";
import { holdsClass, readClass, readStudent } from "../store/record-files";

const OVERRIDES_FILE = "overrides.csv";

/** Under the names that the marking page gives them, so that rivals are a conflict there. */
function decisionsIn({
  score,
  adjust,
  due,
  waive,
  excuse,
  reason,
}: OverrideRow): [string, Decision][] {
  const decisions = new Map<string, Decision>();
  if (score !== undefined) decisions.set("score", { score, reason });
  if (adjust !== undefined) decisions.set(`adjust ${reason}`, { adjust, reason });
  if (due) decisions.set("due", { due: due.toFormat("yyyy-MM-dd'T'HH:mm"), reason });
  if (waive) decisions.set("waive", { waive, reason });
  if (excuse) decisions.set("excuse", { excuse, reason });
  return [...decisions];
}

/** Whether one row may be the other, edited or made twice. */
function areRivals(a: OverrideRow, b: OverrideRow): boolean {
  const bothHave = (field: keyof OverrideRow): boolean =>
    a[field] !== undefined && b[field] !== undefined;
  const isOneAdjustment = bothHave("adjust") && (a.adjust === b.adjust || a.reason === b.reason);
  return bothHave("score") || bothHave("due") || isOneAdjustment;
}

/** They become marks, which the marking page shows and can take back, and our own overrides.csv is not touched. */
function mergeOverrides(stored: StoredClass, copy: ResultsFolder): string[] {
  const { settings, roster, markFiles } = stored;
  const file = copy.path(OVERRIDES_FILE);
  const zone = settings.policy?.zone ?? "UTC";
  const { overrides, notices } = readOverrides(file, zone, settings.maxScore);
  const seen = new Set([
    ...(settings.record.overridesSeen ?? []),
    ...settings.overrides.map(rowHash),
  ]);
  const workOf = (student: string): string => {
    const id = roster.ids.includes(student)
      ? student
      : roster.ids.find((each) =>
          roster.links.get(each)?.rows.some((row) => memberIdOf(row) === student),
        );
    return id === undefined ? "" : markedWork(readStudent(copy, id) ?? stored.recordOf(id));
  };
  const lines = overrides
    .filter((row) => !seen.has(rowHash(row)))
    .flatMap((row) => {
      const owners = meantBy(row.id, roster.aliases);
      const what = `the row for ${row.id} in ${forUser(file)} ("${row.reason}")`;
      if (owners.length !== 1) return [`Not merged: ${what}, as that is no one student's id here.`];
      const [student] = owners;
      const entries = decisionsIn({ ...row, due: row.due?.setZone(zone) }).map(
        ([name, value]): Entry => ({
          ...{ kind: "decision", student, name, value, replaces: [], saw: [] },
          id: `${OVERRIDES_FILE} ${rowHash(row)} ${name}`,
          by: `${OVERRIDES_FILE} of ${path.basename(copy.folder)}`,
          at: new Date().toISOString(),
          work: workOf(student),
        }),
      );
      if (entries.every(({ id }) => markFiles.marks.has(id))) return [];
      if (roster.overrides.get(student)?.some((own) => areRivals(own, row)))
        return [
          `Not merged: ${what}, as your overrides decide the same thing. Edit yours if theirs is right.`,
        ];
      markFiles.append(entries);
      return [`Merged ${what}.`];
    });
  return [...notices, ...lines];
}

/**
 * @param source a copy of the results, its folder of marks, or one file of them
 * @returns what to tell the instructor
 */
export function mergeCopy(stored: StoredClass, source: string): string {
  const { markFiles, settings } = stored;
  const copy = new ResultsFolder(source, true);
  const hasOverrides = copy.has(OVERRIDES_FILE);
  const other = holdsClass(copy) ? readClass(copy)?.assignment : undefined;
  if (other !== undefined && other !== settings.assignment.name)
    throw new InputError(`${forUser(source)} holds the results of ${other}. Nothing was merged.`);
  const count = markFiles.merge(source);
  if (count === undefined && !hasOverrides)
    throw new InputError(
      `${forUser(source)} holds no marks. Give a copy of the results, or its folder marks/.`,
    );
  const aboutOverrides = hasOverrides ? mergeOverrides(stored, copy) : [];
  return [`Merged ${counted(count ?? 0, "new mark")}.`, ...aboutOverrides].map(oneLine).join("\n");
}
