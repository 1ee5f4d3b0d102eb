// From a download to a folder of results. Each student is finished and written before the next, so memory does not grow with the class.
import { readBytes } from "../../grader/node";
import { gradeAll } from "../common/grade-all";
import { MarkFiles } from "./marks/mark-files";
import { Assessor } from "./students/final-grades";
import type { HandInAssessment } from "./students/final-grades";
import { rowHash } from "./overrides/match-overrides";
import { withCommitTimes } from "./download/commit-times";
import type { Download } from "./download/students";
import { writeFeedbackUpload } from "./outputs/feedback-upload";
import { howToCorrect, writeFilledGradebook } from "./outputs/filled-gradebook";
import { GRADEBOOK_COPY } from "./settings/chosen-gradebook";
import { withGradesOf } from "./students/grades-in-lms";
import { copyKeptFiles } from "./settings/remembered-flags";
import { writeLiveClass } from "./live/live-class";
import { publishingOf } from "./publish/progress";
import type { ClassPages } from "./pages";
import { who } from "../lms/people";
import { galleryPicture } from "./store/record-format";
import type { StudentRecord } from "./store/record-format";
import { movements, warningsAbout } from "./outputs/warnings";
import { fileNameFor } from "./store/results-folder";
import type { ResultsFolder } from "./store/results-folder";
import { rosterFor } from "./students/roster";
import { rowsOf } from "./students/dashboard-row";
import type { Row } from "./students/dashboard-row";
import { testsOf } from "../common/tests-of";
import { settingsFor } from "./settings/class-settings";
import type { ClassOptions, ClassSettings } from "./settings/class-settings";
import { gradesSheet } from "./outputs/grades-sheet";
import { BLANK_OVERRIDES } from "./overrides/overrides-sheet";
import { fingerprintsOf } from "./similarity/fingerprints";
import { countTooShort, similarPairs } from "./similarity/pairs";
import type { SimilarPair } from "./similarity/pairs";
import {
  EARLIER_FOLDER,
  readStudent,
  recoverStudent,
  withdrawStudent,
  writeClass,
  writeStudent,
} from "./store/record-files";
import { updatedRecord } from "./students/update-record";

export interface ClassRun {
  title: string;
  aboutPolicy?: string;
  rows: Row[];
  /** How many needed grading this time. */
  graded: number;
  moved: string[];
  /** Where the grades from before this run are kept, if any moved. */
  earlierGrades?: string;
  warnings: string[];
  pairCount: number;
  /** What to click in the LMS, in order. */
  howToReturn: string[];
}

const MAX_PAIR_PAGES = 200;

function writeOwnFiles(
  pages: ClassPages,
  results: ResultsFolder,
  { assignment, maxScore }: ClassSettings,
  record: StudentRecord,
  assessment: HandInAssessment,
  isNew: boolean,
): void {
  const { student } = record;
  const { grade, exceptions } = assessment;
  const [page, picture] = [
    `feedback/${fileNameFor(student.id)}.html`,
    `gallery/${fileNameFor(student.id)}.png`,
  ];
  writeStudent(results, record);
  // The page from before the damage says more than the record now can.
  if (!record.salvaged || grade.score !== record.salvaged.score || !results.has(page))
    results.writePage(page, pages.feedback(assignment, maxScore, record, assessment));
  for (const member of exceptions)
    results.writePage(
      `feedback/${fileNameFor(member.id)}.html`,
      pages.feedback(assignment, maxScore, record, member),
    );
  const png = galleryPicture(record);
  if (!png) return;
  if (isNew && results.has(picture))
    results.notices.push(
      `${picture} was there already; it is kept as ${results.keepCopy(picture, "earlier")}.`,
    );
  results.write(picture, Buffer.from(png, "base64"));
}

/** Pages are numbered, and a number that a file of the instructor's has is passed over. */
function writePairPages(
  pages: ClassPages,
  results: ResultsFolder,
  pairs: SimilarPair[],
): (SimilarPair & { page: string })[] {
  const free = Array.from(
    { length: MAX_PAIR_PAGES },
    (_, index) => `similar/${index + 1}.html`,
  ).filter((page) => !results.isForeignPage(page));
  return free.flatMap((page, index) => {
    const pair = pairs.at(index);
    if (pair)
      results.writePage(
        page,
        pages.pair(
          pair,
          pair.ids.flatMap((id) => readStudent(results, id) ?? []),
        ),
      );
    else results.removePage(page);
    return pair ? [{ ...pair, page }] : [];
  });
}

/** Listing the tests takes a second, which those who only read a class's grades are spared. */
async function withAllSteps(settings: ClassSettings): Promise<ClassSettings> {
  const { assignment } = settings;
  const { steps } = (await testsOf(assignment)) ?? assignment;
  return { ...settings, assignment: { ...assignment, steps } };
}

export async function runClass(
  download: Download,
  results: ResultsFolder,
  options: ClassOptions,
  pages: ClassPages,
): Promise<ClassRun> {
  const settings = await withAllSteps(await settingsFor(download, results, options));
  const { assignment, maxScore, record: classRecord } = settings;
  const handedIn = settings.policy?.commitTimes
    ? withCommitTimes(download.uploads, assignment.name)
    : download.uploads;
  const roster = rosterFor(handedIn, results, settings);
  const { ids, students, uploads } = roster;
  const standings = new Map(classRecord.standings.map((lastScore) => [lastScore.id, lastScore]));
  classRecord.found = roster.found;
  classRecord.overridesSeen = [
    ...new Set([...(classRecord.overridesSeen ?? []), ...settings.overrides.map(rowHash)]),
  ];
  writeClass(results, classRecord);
  if (download.live) writeLiveClass(results, download.live);
  copyKeptFiles(classRecord.kept, results);
  if (settings.gradebookFile) results.write(GRADEBOOK_COPY, readBytes(settings.gradebookFile));
  if (classRecord.kept.overrides === undefined && !results.has("overrides.csv"))
    results.write("overrides.csv", BLANK_OVERRIDES);

  const markFiles = new MarkFiles(results.folder, assignment.name);
  const assessor = new Assessor(settings, roster, markFiles.marks, results);

  const everyone: Row[] = [];
  const shapes = new Map<string, Uint32Array>();
  let graded = 0;
  await gradeAll(assignment.title, ids, options.jobs, async (id, grader) => {
    const stored = roster.absent.has(id)
      ? readStudent(results, id)
      : recoverStudent(results, id, standings.get(id), uploads.has(id));
    const { record, wasGraded } = await updatedRecord(
      id,
      roster,
      stored,
      settings,
      results,
      grader,
    );
    const { result } = record;
    students.set(id, record.student);
    const assessment = assessor.assess(record);
    if (assessment.grade.status === "missing") withdrawStudent(results, id, true);
    else writeOwnFiles(pages, results, settings, record, assessment, !stored && !standings.has(id));
    if (result.status === "graded")
      shapes.set(
        id,
        Uint32Array.from(new Set(fingerprintsOf(result.files ?? []).map(({ hash }) => hash))),
      );
    everyone.push(...rowsOf(record, assessment, assignment));
    graded += Number(wasGraded);
  });
  everyone.sort(
    (a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }) ||
      a.id.localeCompare(b.id, "en", { numeric: true }),
  );
  const rows = everyone.filter(({ grade }) => grade.status !== "missing");
  const missing = everyone.filter((row) => !rows.includes(row));
  for (const { id, hasNoRecord } of classRecord.standings)
    if (hasNoRecord && rows.every((row) => row.id !== id)) withdrawStudent(results, id, true);

  const starterShape = new Set(fingerprintsOf(assignment.starter, 1).map(({ hash }) => hash));
  const allPairs = similarPairs(shapes, starterShape);
  const pairs = writePairPages(pages, results, allPairs);
  const moved = movements(classRecord.standings, rows);
  const hasChanged = moved.length > 0 || rows.length < standings.size;
  const earlierGrades =
    hasChanged && results.has("grades.csv")
      ? results.keepCopy("grades.csv", "before", EARLIER_FOLDER)
      : undefined;
  // Before any file could carry them to the LMS, so that a run which is cut off still knows them for ours.
  classRecord.given = withGradesOf(classRecord.given, rows);
  writeClass(results, classRecord);
  const steps = assignment.steps.map(({ id }) => id);
  results.writeSheet(
    "grades.csv",
    gradesSheet(rows, steps, assessor.hasHandMarks),
    classRecord.sheets,
  );
  const sheet = writeFilledGradebook(results, settings, everyone, assessor.hasHandMarks);
  const upload = await writeFeedbackUpload(results, settings, rows, students);
  const publishing = publishingOf(results, settings, everyone);
  const howToReturn = [...sheet.steps, ...upload.steps, ...(publishing?.steps ?? [])];
  if (howToReturn.length > 0) howToReturn.push(...howToCorrect(settings));
  const warnings = [
    ...results.notices,
    ...download.notices,
    ...settings.notices,
    ...roster.notices,
    ...missing.flatMap((row) => row.guesses.map((guess) => `${who(row)}: ${guess}`)),
    ...warningsAbout(download, settings, roster, everyone),
    ...markFiles.troubles,
    ...assessor.warnings(),
    ...sheet.warnings,
    ...upload.warnings,
    ...(publishing?.warnings ?? []),
  ];
  const told = results.notices.length;
  results.writePage(
    "index.html",
    pages.dashboard({
      assignment,
      maxScore,
      rows,
      pairs,
      warnings,
      pairCount: allPairs.length,
      tooShortCount: countTooShort(shapes, starterShape),
      howToReturn,
      publishing,
    }),
  );
  writeClass(results, {
    ...classRecord,
    standings: rows.map(
      ({ id, name, score, changes, handInHash, assignmentHash, hasNoRecord }) => ({
        id,
        name,
        score,
        changes,
        handInHash,
        assignmentHash,
        hasNoRecord,
      }),
    ),
  });
  return {
    title: assignment.title,
    aboutPolicy: settings.aboutPolicy,
    rows,
    graded,
    moved,
    earlierGrades,
    warnings: [...warnings, ...results.notices.slice(told)],
    pairCount: allPairs.length,
    howToReturn,
  };
}
