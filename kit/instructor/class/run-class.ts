// From a download to a folder of results. Each student is finished and written before the next, so memory does not grow with the class.
import { inPool } from "../../../grader/node/pool";
import { Progress } from "../../common/progress";
import type { Download } from "./download/students";
import { finalScore } from "./final-score";
import type { FinalScore } from "./final-score";
import { dashboardPage } from "./pages/dashboard";
import { feedbackPage } from "./pages/feedback";
import { pairPage } from "./pages/pair";
import { who } from "./people";
import type { StudentRecord } from "./records";
import { movements, warningsAbout } from "./remarks";
import { rosterFor } from "./roster";
import { rowOf } from "./row";
import type { Row } from "./row";
import { BLANK_OVERRIDES } from "./sheets/overrides";
import { fingerprintsOf } from "./similarity/fingerprints";
import { similarPairs } from "./similarity/pairs";
import type { SimilarPair } from "./similarity/pairs";
import { fileNameFor } from "./results-folder";
import type { Store } from "./results-folder";
import { ATTIC, readStudent, recoverStudent, writeClass, writeStudent } from "./stored-records";
import { currentRecord } from "./student-record";
import { termsFor } from "./settings";
import type { ClassOptions, Terms } from "./settings";
import { writeSheets } from "./write-sheets";

export interface ClassRun {
  title: string;
  rows: Row[];
  /** How many needed grading this time. */
  graded: number;
  moved: string[];
  /** Where the grades from before this run are kept, if any moved. */
  earlierGrades?: string;
  warnings: string[];
  pairCount: number;
}

const MAX_PAIR_PAGES = 200;

function writeOwnFiles(
  store: Store,
  { assignment, maxScore }: Terms,
  record: StudentRecord,
  final: FinalScore,
  isNew: boolean,
): void {
  const { student, result } = record;
  const [page, picture] = [
    `feedback/${fileNameFor(student.id)}.html`,
    `gallery/${fileNameFor(student.id)}.png`,
  ];
  writeStudent(store, record);
  // The page from before the damage says more than the record now can.
  if (!record.salvaged || final.score !== record.salvaged.score || !store.has(page))
    store.writePage(page, feedbackPage(assignment.title, maxScore, record, final));
  if (result.status !== "graded" || !result.picture) return;
  if (isNew && store.has(picture))
    store.notices.push(
      `${picture} was there already; it is kept as ${store.keepCopy(picture, "earlier")}.`,
    );
  store.write(picture, Buffer.from(result.picture.png, "base64"));
}

/** Pages are numbered, and a number that a file of the instructor's has is passed over. */
function writePairPages(store: Store, pairs: SimilarPair[]): (SimilarPair & { page: string })[] {
  const free = Array.from(
    { length: MAX_PAIR_PAGES },
    (_, index) => `similar/${index + 1}.html`,
  ).filter((page) => !store.isForeignPage(page));
  return free.flatMap((page, index) => {
    const pair = pairs.at(index);
    if (pair)
      store.writePage(
        page,
        pairPage(
          pair,
          pair.ids.flatMap((id) => readStudent(store, id) ?? []),
        ),
      );
    else store.removePage(page);
    return pair ? [{ ...pair, page }] : [];
  });
}

export async function runClass(
  download: Download,
  store: Store,
  options: ClassOptions,
): Promise<ClassRun> {
  const terms = await termsFor(download, store, options);
  const { assignment, maxScore, record: classRecord } = terms;
  const { ids, uploads, overrides, notices } = rosterFor(download.uploads, store, terms);
  const standings = new Map(classRecord.standings.map((standing) => [standing.id, standing]));
  writeClass(store, classRecord);
  if (classRecord.kept.overrides === undefined && !store.has("overrides.csv"))
    store.write("overrides.csv", BLANK_OVERRIDES);

  const rows: Row[] = [];
  const shapes = new Map<string, Uint32Array>();
  const progress = new Progress(assignment.title, ids.length);
  let graded = 0;
  await inPool(ids, options.jobs, async (id, grader) => {
    const [upload, override] = [uploads.get(id), overrides.get(id)];
    const stored = recoverStudent(store, id, standings.get(id), upload !== undefined);
    const { record, wasGraded, notice } = await currentRecord(
      { id, upload, stored, override },
      terms,
      grader,
    );
    if (notice) store.notices.push(`${who(record.student)}: ${notice}`);
    const { result, salvaged } = record;
    const final =
      salvaged && override?.score === undefined
        ? { ...salvaged, latePenalty: 0 }
        : finalScore(result, record.student, terms.policy, override);
    writeOwnFiles(store, terms, record, final, !stored && !standings.has(id));
    if (result.status === "graded")
      shapes.set(
        id,
        Uint32Array.from(new Set(fingerprintsOf(result.files ?? []).map(({ hash }) => hash))),
      );
    rows.push(rowOf(record, final, override));
    graded += Number(wasGraded);
    progress.advance();
  });
  rows.sort(
    (a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }) ||
      a.id.localeCompare(b.id, "en", { numeric: true }),
  );

  const allPairs = similarPairs(
    shapes,
    new Set(fingerprintsOf(assignment.starter, 1).map(({ hash }) => hash)),
  );
  const pairs = writePairPages(store, allPairs);
  const moved = movements(classRecord.standings, rows);
  const hasChanged = moved.length > 0 || rows.length < standings.size;
  const earlierGrades =
    hasChanged && store.has("grades.csv")
      ? store.keepCopy("grades.csv", "before", ATTIC)
      : undefined;
  const aboutSheets = writeSheets(store, terms, rows);
  const warnings = [
    ...store.notices,
    ...download.notices,
    ...terms.notices,
    ...notices,
    ...warningsAbout(download, terms, overrides, rows),
    ...aboutSheets,
  ];
  const told = store.notices.length;
  store.writePage(
    "index.html",
    dashboardPage({ assignment, maxScore, rows, pairs, warnings, pairCount: allPairs.length }),
  );
  writeClass(store, {
    ...classRecord,
    standings: rows.map(({ id, name, score, changes, handInHash, assignmentHash }) => ({
      id,
      name,
      score,
      changes,
      handInHash,
      assignmentHash,
    })),
  });
  return {
    title: assignment.title,
    rows,
    graded,
    moved,
    earlierGrades,
    warnings: [...warnings, ...store.notices.slice(told)],
    pairCount: allPairs.length,
  };
}
