// From a download to a folder of results. Each student is finished and written before the next, so memory does not grow with the class.
import fs from "node:fs";
import { inPool } from "../../grader/pool";
import { Progress } from "../terminal/progress";
import type { Download } from "./download/students";
import { finalScore } from "./final-score";
import { dashboardPage } from "./pages/dashboard";
import { feedbackPage } from "./pages/feedback";
import { pairPage } from "./pages/pair";
import { movements, warningsAbout } from "./remarks";
import { rowOf } from "./row";
import type { Row } from "./row";
import { BLANK_OVERRIDES, overridesById } from "./sheets/overrides";
import { fingerprintsOf } from "./similarity/fingerprints";
import { similarPairs } from "./similarity/pairs";
import type { Store } from "./store";
import { currentRecord } from "./student-record";
import { termsFor } from "./terms";
import type { ClassOptions } from "./terms";
import { writeSheets } from "./write-sheets";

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
