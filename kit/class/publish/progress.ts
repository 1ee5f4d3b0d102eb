// How far publishing has come, by our own records. It asks the LMS nothing.
import { counted } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import { listNotice } from "../../common/list-notice";
import type { LiveClass } from "../live/live-class";
import { isSameGrade } from "../live/receipts";
import type { ClassSettings } from "../settings/class-settings";
import type { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import { isReady, parcelsOf } from "./parcels";
import type { Parcel } from "./parcels";
import { gradeAfter } from "./verdicts";
import { gradeText, holdText, lackText, named } from "./words";
import type { Whereabouts } from "./words";

export type Stage = "kept-back" | "changed" | "unsent" | "nothing" | "published";

export interface Standing {
  stage: Stage;
  name: string;
  /** Whose feedback page is theirs. Someone who handed nothing in has none. */
  row?: Row;
  /** The grade in the LMS, and the one that we would send. */
  there: string;
  here: string;
  why: string;
  isHidden: boolean;
}

export interface Publishing {
  live: LiveClass;
  /** When `publish` last sent anything. */
  lastSent?: string;
  standings: Standing[];
  /** What to do next. */
  steps: string[];
  warnings: string[];
}

function stageOf(parcel: Parcel, live: LiveClass, where: Whereabouts): [Stage, why: string] {
  const { listed, receipt } = parcel;
  if (!isReady(parcel)) {
    const why = lackText(parcel.content as Exclude<Parcel["content"], object>, where);
    const isOutdated =
      receipt.last !== undefined &&
      isSameGrade(receipt.last.holds, listed.holds) &&
      parcel.content !== "locked";
    return isOutdated
      ? ["changed", `The published grade is still there. ${why}`]
      : ["nothing", why];
  }
  const hold = receipt.hold?.readAt === live.readAt ? receipt.hold : undefined;
  if (hold) return ["kept-back", holdText(hold, where)];
  const hasGrade = isSameGrade(listed.holds, gradeAfter(parcel));
  const reference = listed.reference ?? receipt.last?.reference;
  if (hasGrade && reference === parcel.content.reference) return ["published", ""];
  if (reference === undefined) return ["unsent", ""];
  return ["changed", hasGrade ? "Only the feedback has changed." : "The grade has changed."];
}

/** @param rows with those who handed nothing in */
export function publishingOf(
  results: ResultsFolder,
  { live, classList, maxScore }: ClassSettings,
  rows: Row[],
): Publishing | undefined {
  if (!live || !classList) return undefined;
  const where = { system: live.system, folder: results.folder };
  const parcels = parcelsOf(rows, { live, classList, maxScore }, results);
  const standings = parcels.map((parcel): Standing => {
    const { listed, row, content, receipt } = parcel;
    const [stage, why] = stageOf(parcel, live, where);
    const hold = stage === "kept-back" ? receipt.hold : undefined;
    return {
      ...{ stage, why, name: named(listed) },
      row: content === "missing" ? undefined : row,
      there: gradeText(hold && "holds" in hold ? hold.holds : listed.holds),
      here: isReady(parcel) ? gradeText(gradeAfter(parcel)) : "",
      isHidden: stage === "published" && listed.holds !== undefined && !listed.isVisible,
    };
  });
  const waiting = parcels.filter(
    (parcel, index) => isReady(parcel) && standings[index].stage !== "published",
  );
  const preview = commandLine("publish", forUser(results.folder));
  const missing = parcels.filter(({ content }) => content === "missing");
  return {
    live,
    standings,
    lastSent: parcels
      .flatMap(({ receipt }) => receipt.last?.at ?? [])
      .sort()
      .at(-1),
    steps:
      waiting.length === 0
        ? []
        : [
            `${counted(waiting.length, "student")} can get a grade or new feedback in ${live.system}. To see what would be sent: ${preview}`,
          ],
    warnings: [
      ...(live.refusal ? [`No grades can be published yet. ${live.refusal}`] : []),
      ...live.notices,
      ...listNotice(
        `In ${live.system}, but did not hand in`,
        missing.map(({ listed }) => named(listed)),
      ),
    ],
  };
}
