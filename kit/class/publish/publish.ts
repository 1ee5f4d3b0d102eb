// From a folder of results to the LMS.
import { oneLine } from "../../../grader/base";
import type { Course } from "../../../grader";
import { forUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { print, remark } from "../../common/output";
import { lmsCalled } from "../../lms/systems";
import { addressOf } from "../../lms/web/address";
import { connect } from "../../lms/web/connect";
import { readLiveClass } from "../live/live-class";
import { openClass } from "../open-class";
import type { StoredClass } from "../open-class";
import { asSteps } from "../outputs/run-summary";
import { rewriteOutputs } from "../outputs/update-outputs";
import type { ClassPages } from "../pages";
import { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import type { LiveSettings } from "./parcels";
import { planFor } from "./plan";
import { reportOf } from "./report";
import { Sender } from "./sender";
import { isHold } from "./verdicts";

export interface PublishOptions {
  course: Course;
  /** Without it, nothing is sent. */
  isConfirmed: boolean;
  mayReplace: boolean;
}

/** For a class that was graded from a download or a folder. */
async function byFiles(course: Course, results: ResultsFolder, pages: ClassPages): Promise<string> {
  results.own();
  const { howToReturn, rows, moved } = await rewriteOutputs(course, results, pages);
  const folder = forUser(results.folder);
  const lms = lmsCalled(rows.find(({ source }) => source)?.source);
  const byHand = [
    `Copy the scores from ${forUser(results.path("grades.csv"))} into your gradebook.`,
    `Send each student their own page from ${forUser(results.path("feedback"))}.`,
  ];
  const steps = howToReturn.length > 0 ? howToReturn : byHand;
  const direct =
    lms?.api &&
    `To publish straight to ${lms.title}, first run ${commandLine("class", "ADDRESS", "--out", folder)} with the assignment's address. Your marks are kept.`;
  return [
    ...(moved.length > 0 ? ["Scores that moved:", ...moved.map((line) => `  ${line}`), ""] : []),
    "This class was graded from files, so Bullseye sends nothing itself. To return the grades:",
    ...asSteps(steps).map((step) => `  ${step}`),
    ...(direct ? ["", direct] : []),
  ]
    .map(oneLine)
    .join("\n");
}

/** Drawn afresh, so that it says what the grade says, whatever lies in feedback/. */
function pageOf({ id, groupId }: Row, stored: StoredClass, pages: ClassPages): string {
  const { assignment, maxScore } = stored.settings;
  const record = stored.recordOf(groupId ?? id);
  const whole = stored.assessor.assess(record);
  const own = whole.exceptions.find((member) => member.id === id) ?? whole;
  return pages.feedback(assignment, maxScore, record, own);
}

/** @returns the exit status */
export async function publish(
  folder: string,
  { course, isConfirmed, mayReplace }: PublishOptions,
  pages: ClassPages,
): Promise<number> {
  const results = new ResultsFolder(folder, false);
  const address = readLiveClass(results)?.address;
  if (address === undefined) {
    print(await byFiles(course, results, pages));
    return EXIT.done;
  }
  const connection = await connect(addressOf(address));
  if (isConfirmed) results.own();
  const stored = await openClass(course, folder);
  const settings = stored.settings as LiveSettings;
  const { live } = settings;
  remark(`Reading ${address}`);
  const plan = await planFor(stored, settings, connection, mayReplace);
  const notices = [...stored.results.notices, ...stored.markFiles.troubles];
  const where = { system: live.system, folder, notices, mayReplace };
  if (!isConfirmed) {
    print(reportOf(plan, where));
    return EXIT.done;
  }
  const sender = new Sender({
    connection,
    results,
    live,
    mayReplace,
    pageOf: (row): string => pageOf(row, stored, pages),
  });
  const failure = await sender.sendAll(plan);
  // The report comes after the last progress bar, and is printed even if the pages cannot be written.
  await rewriteOutputs(course, results, pages).finally(() =>
    print(reportOf(plan, where, sender.arrived)),
  );
  if (failure) throw failure;
  const isWhole = plan.newcomers.length === 0 && !plan.cases.some(({ verdict }) => isHold(verdict));
  return isWhole ? EXIT.done : EXIT.belowMinimum;
}
