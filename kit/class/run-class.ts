// From a download to a folder of results. Each student is finished and written before the next, so memory does not grow with the class.
import fs from "node:fs";
import { inPool } from "../../grader/pool";
import { forUser } from "../base/paths";
import { counted, listed } from "../base/words";
import { Progress } from "../cli/progress";
import type { Download } from "./download/students";
import { finalScore } from "./final-score";
import { dashboardPage } from "./pages/dashboard";
import { feedbackPage } from "./pages/feedback";
import { pairPage } from "./pages/pair";
import { gradesSheet, movements, rowOf } from "./row";
import type { Row } from "./row";
import { idKey } from "./sheets/csv";
import { fillGradebook } from "./sheets/gradebook";
import { BLANK_OVERRIDES } from "./sheets/overrides";
import type { Override } from "./sheets/overrides";
import { fingerprintsOf } from "./similarity/fingerprints";
import { similarPairs } from "./similarity/pairs";
import type { Store } from "./store";
import { currentRecord } from "./student-record";
import { termsFor } from "./terms";
import type { ClassOptions, Terms } from "./terms";

export interface ClassRun {
  title: string;
  rows: Row[];
  /** How many needed grading this time. */
  graded: number;
  moved: string[];
  warnings: string[];
  pairCount: number;
}

const MAX_PAIR_PAGES = 200;

function naming(what: string, names: string[]): string[] {
  return names.length === 0 ? [] : [`${what}: ${listed(names)}.`];
}

/** An id as it was written, or else as a spreadsheet may have changed it, if that can mean only one student. */
function overridesById(overrides: Override[], ids: string[]): Map<string, Override> {
  return new Map(overrides.flatMap((override) => {
    const alike = ids.includes(override.id) ? [override.id] : ids.filter((id) => idKey(id) === idKey(override.id));
    return alike.length === 1 ? [[alike[0], override]] : [];
  }));
}

function warningsAbout({ uploads, strays }: Download, { policy, overrides }: Terms, applied: Map<string, Override>, rows: Row[], earlier: string[]): string[] {
  const students = uploads.map(({ student }) => student);
  const used = new Set(applied.values());
  return [
    ...naming("These files belong to no one", strays),
    ...naming("Not in this download, so their earlier hand-ins stand", earlier),
    ...naming("These overrides match no hand-in", overrides.filter((override) => !used.has(override)).map(({ id }) => id)),
    ...naming("These have an adjustment but no score to adjust; give a score instead", rows.filter(({ id, score }) => score === null && applied.get(id)?.adjust).map(({ id }) => id)),
    ...(policy && students.every(({ time, isLate }) => time === undefined && isLate === undefined) ? ["This download has no times or late marks, so the late policy changes nothing."] : []),
    ...(!policy && students.some(({ isLate }) => isLate) ? [`${counted(students.filter(({ isLate }) => isLate).length, "hand-in is", "hand-ins are")} marked late, and no --late policy is given.`] : []),
    ...(!policy && overrides.some(({ due }) => due) ? ["There are extensions, but no --late policy for them to change."] : []),
  ];
}

/** @returns what the instructor should know about the sheets */
function writeSheets(store: Store, { assignment, gradebook, maxScore, record }: Terms, rows: Row[]): string[] {
  const filled = gradebook && fillGradebook(gradebook, rows, maxScore);
  const sheets = { "grades.csv": gradesSheet(rows, assignment.steps.map(({ id }) => id)), ...(filled ? { "gradebook-filled.csv": filled.text } : {}) };
  const backups = Object.entries(sheets).flatMap(([name, text]) => store.writeSheet(name, text, record.sheets) ?? []);
  return [
    ...backups.map((backup) => `A sheet had been edited; that version is kept as ${forUser(store.path(backup))}. Changes that should last belong in overrides.csv.`),
    ...naming("In the gradebook, but did not hand in", filled?.absent ?? []),
    ...naming("Handed in, but matched no row of the gradebook", filled?.unmatched ?? []),
    ...naming("Left as they were in the gradebook, being excused, locked or without a score", filled?.kept ?? []),
    ...(!filled && fs.existsSync(store.path("gradebook-filled.csv")) ? ["gradebook-filled.csv is from an earlier run; give --gradebook again to bring it up to date."] : []),
  ];
}

export async function runClass(download: Download, store: Store, options: ClassOptions): Promise<ClassRun> {
  const terms = await termsFor(download.uploads, store, options);
  const { assignment, maxScore, record: classRecord } = terms;
  const uploads = new Map(download.uploads.map((upload) => [upload.student.id, upload]));
  const earlier = classRecord.standings.map(({ id }) => id).filter((id) => !uploads.has(id) && store.readStudent(id));
  const ids = [...uploads.keys(), ...earlier];
  const overrides = overridesById(terms.overrides, ids);
  store.write("class.json", JSON.stringify(classRecord));
  if (classRecord.kept.overrides === undefined && !fs.existsSync(store.path("overrides.csv"))) store.write("overrides.csv", BLANK_OVERRIDES);

  const rows: Row[] = [];
  const shapes = new Map<string, Uint32Array>();
  const progress = new Progress(assignment.title, ids.length);
  let graded = 0;
  await inPool(ids, options.jobs, async (id, grader) => {
    const { record, wasGraded } = await currentRecord(uploads.get(id), store.readStudent(id), terms, grader);
    const { result } = record;
    const final = finalScore(result, record.student, terms.policy, overrides.get(id));
    const row = rowOf(record, final);
    store.write(`results/${row.fileName}.json`, JSON.stringify(record));
    store.write(`feedback/${row.fileName}.html`, feedbackPage(assignment.title, maxScore, record, final));
    if (result.status === "graded" && result.picture) store.write(`gallery/${row.fileName}.png`, Buffer.from(result.picture.png, "base64"));
    if (result.status === "graded") shapes.set(id, Uint32Array.from(new Set(fingerprintsOf(result.files ?? []).map(({ hash }) => hash))));
    rows.push(row);
    graded += Number(wasGraded);
    progress.advance();
  });
  rows.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }) || a.id.localeCompare(b.id, "en", { numeric: true }));

  const allPairs = similarPairs(shapes, new Set(fingerprintsOf(assignment.starter, 1).map(({ hash }) => hash)));
  const pairs = allPairs.slice(0, MAX_PAIR_PAGES);
  for (let index = 0; index < MAX_PAIR_PAGES; index++) {
    const name = `similar/${index + 1}.html`;
    if (index < pairs.length) store.write(name, pairPage(pairs[index], pairs[index].ids.flatMap((id) => store.readStudent(id) ?? [])));
    else store.remove(name);
  }
  const warnings = [...warningsAbout(download, terms, overrides, rows, earlier), ...writeSheets(store, terms, rows)];
  store.write("index.html", dashboardPage({ assignment, maxScore, rows, pairs, warnings, pairCount: allPairs.length }));
  const standings = rows.map(({ id, score, changes, handInHash, assignmentHash }) => ({ id, score, changes, handInHash, assignmentHash }));
  store.write("class.json", JSON.stringify({ ...classRecord, standings }));
  return { title: assignment.title, rows, graded, warnings, pairCount: allPairs.length, moved: movements(classRecord.standings, rows) };
}
