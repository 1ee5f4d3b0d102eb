// From a download to a folder of results. Each student is finished and written before the next, so memory does not grow with the class.
import { gradeAll } from "../grade-all";
import { MarkFiles } from "../marking/mark-files";
import { Assessor } from "./assessor";
import type { Assessment } from "./assessor";
import type { Download } from "./download/students";
import { enrolmentsOf } from "./enrolment";
import { writeFeedbackUpload } from "./feedback-upload";
import { copyKeptFiles } from "./kept-flags";
import { ownWorkOf } from "./own-work";
import { dashboardPage } from "./pages/dashboard";
import { feedbackPage } from "./pages/feedback";
import { pairPage } from "./pages/pair";
import { who } from "../../lms/people";
import { galleryPicture } from "./records";
import type { StudentRecord } from "./records";
import { aboutStaleTime, movements, warningsAbout } from "./remarks";
import { fileNameFor } from "./results-folder";
import type { ResultsFolder } from "./results-folder";
import { rosterFor } from "./roster";
import { rowOf } from "./row";
import type { Row } from "./row";
import { settingsFor } from "./settings";
import type { ClassOptions, ClassSettings } from "./settings";
import { BLANK_OVERRIDES } from "./sheets/overrides";
import { fingerprintsOf } from "./similarity/fingerprints";
import { similarPairs } from "./similarity/pairs";
import type { SimilarPair } from "./similarity/pairs";
import {
  EARLIER_FOLDER,
  readStudent,
  recoverStudent,
  writeClass,
  writeStudent,
} from "./stored-records";
import { absentRecord, currentRecord } from "./student-record";
import { writeSheets } from "./write-sheets";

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
  howToUpload?: string;
  /** Whether the rubric has parts to mark by hand. */
  hasHandParts: boolean;
}

const MAX_PAIR_PAGES = 200;

function writeOwnFiles(
  results: ResultsFolder,
  { assignment, maxScore }: ClassSettings,
  record: StudentRecord,
  assessment: Assessment,
  isNew: boolean,
): void {
  const { student } = record;
  const { final } = assessment;
  const [page, picture] = [
    `feedback/${fileNameFor(student.id)}.html`,
    `gallery/${fileNameFor(student.id)}.png`,
  ];
  writeStudent(results, record);
  // The page from before the damage says more than the record now can.
  if (!record.salvaged || final.score !== record.salvaged.score || !results.has(page))
    results.writePage(page, feedbackPage(assignment, maxScore, record, assessment));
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
        pairPage(
          pair,
          pair.ids.flatMap((id) => readStudent(results, id) ?? []),
        ),
      );
    else results.removePage(page);
    return pair ? [{ ...pair, page }] : [];
  });
}

export async function runClass(
  download: Download,
  results: ResultsFolder,
  options: ClassOptions,
): Promise<ClassRun> {
  const settings = await settingsFor(download, results, options);
  const { assignment, maxScore, record: classRecord } = settings;
  const { ids, students, uploads, overrides, notices } = rosterFor(
    download.uploads,
    results,
    settings,
  );
  const standings = new Map(classRecord.standings.map((lastScore) => [lastScore.id, lastScore]));
  writeClass(results, classRecord);
  copyKeptFiles(classRecord.kept, results);
  if (classRecord.kept.overrides === undefined && !results.has("overrides.csv"))
    results.write("overrides.csv", BLANK_OVERRIDES);

  const markFiles = new MarkFiles(results.folder, assignment.name);
  const assessor = new Assessor(settings, markFiles.marks);
  const enrolments =
    settings.gradebook &&
    enrolmentsOf(
      settings.gradebook,
      ids.map((id) => students.get(id) ?? absentRecord(id, settings).student),
    );

  const rows: Row[] = [];
  const shapes = new Map<string, Uint32Array>();
  let graded = 0;
  await gradeAll(assignment.title, ids, options.jobs, async (id, grader) => {
    const [upload, own = []] = [uploads.get(id), overrides.get(id)];
    const stored = recoverStudent(results, id, standings.get(id), upload !== undefined);
    const { record, wasGraded, notice, isUploadUnused } = await currentRecord(
      { id, upload, stored, overrides: own },
      settings,
      grader,
    );
    if (notice) results.notices.push(`${who(record.student)}: ${notice}`);
    const { result } = record;
    const used = isUploadUnused ? undefined : upload;
    record.ownWork = await ownWorkOf(record, used, assignment, results, grader);
    record.enrolment = enrolments?.byId.get(id) ?? record.enrolment;
    if (settings.policy) results.notices.push(...aboutStaleTime(record, stored));
    students.set(id, record.student);
    const assessment = assessor.assess(record, own);
    writeOwnFiles(results, settings, record, assessment, !stored && !standings.has(id));
    if (result.status === "graded")
      shapes.set(
        id,
        Uint32Array.from(new Set(fingerprintsOf(result.files ?? []).map(({ hash }) => hash))),
      );
    rows.push(rowOf(record, assessment, assignment));
    graded += Number(wasGraded);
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
  const pairs = writePairPages(results, allPairs);
  const moved = movements(classRecord.standings, rows);
  const hasChanged = moved.length > 0 || rows.length < standings.size;
  const earlierGrades =
    hasChanged && results.has("grades.csv")
      ? results.keepCopy("grades.csv", "before", EARLIER_FOLDER)
      : undefined;
  const aboutSheets = writeSheets(results, settings, rows, assessor.isAnythingMarked);
  const upload = await writeFeedbackUpload(results, settings, rows, students);
  const warnings = [
    ...results.notices,
    ...download.notices,
    ...settings.notices,
    ...notices,
    ...warningsAbout(download, settings, overrides, rows),
    ...(enrolments?.notices ?? []),
    ...markFiles.troubles,
    ...assessor.warnings(ids),
    ...aboutSheets,
    ...upload.warnings,
  ];
  const told = results.notices.length;
  results.writePage(
    "index.html",
    dashboardPage({
      assignment,
      maxScore,
      rows,
      pairs,
      warnings,
      pairCount: allPairs.length,
      howToUpload: upload.howToUpload,
    }),
  );
  writeClass(results, {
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
    aboutPolicy: settings.aboutPolicy,
    rows,
    graded,
    moved,
    earlierGrades,
    warnings: [...warnings, ...results.notices.slice(told)],
    pairCount: allPairs.length,
    howToUpload: upload.howToUpload,
    hasHandParts: Object.keys(settings.byHand).length > 0,
  };
}
