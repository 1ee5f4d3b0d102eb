// Marking, the LMS, the site and the edition.
import fs from "node:fs";
import path from "node:path";
import { median } from "../../../grader/base";
import type { SourceFile } from "../../../grader";
import { editionFigures } from "../edition";
import { gradeClass } from "../grading";
import { lmsFigures } from "../lms";
import { desktopCheckSeconds, enlargeClass, nextStudentSeconds, siteFigures } from "../pages";
import { SMALL_CLASS_SIZE, unseenAnswer } from "../answers";
import { ratioRow, row } from "../rows";

const MARKED_CLASS_SIZE = 300;
const PAGE_RUNS = 7;

export async function benchMarking(scratch: string): Promise<void> {
  const results = path.join(scratch, "results");
  if (!fs.existsSync(results)) await gradeClass(SMALL_CLASS_SIZE, scratch, "tower-defense");
  enlargeClass(results, MARKED_CLASS_SIZE);
  const times = await nextStudentSeconds(results, 30);
  const figure = `${median(times).toFixed(3)} s, at most ${Math.max(...times).toFixed(3)} s`;
  row(`next of ${MARKED_CLASS_SIZE} students`, figure, "0.1 s", median(times) <= 0.1);
}

export async function benchLms(scratch: string): Promise<void> {
  for (const { system, inSeconds, outSeconds, requests } of await lmsFigures(
    MARKED_CLASS_SIZE,
    scratch,
  )) {
    const figure = (seconds: number, count: number): string =>
      `${seconds.toFixed(1)} s, ${count} requests`;
    row(
      `${MARKED_CLASS_SIZE} students from ${system}`,
      figure(inSeconds, requests[0]),
      "60 s",
      inSeconds <= 60,
    );
    row("  and back", figure(outSeconds, requests[1]), "180 s", outSeconds <= 180);
  }
}

export async function benchSite(scratch: (name: string) => string): Promise<void> {
  const answers = (): SourceFile[][] => Array.from({ length: PAGE_RUNS + 1 }, unseenAnswer);
  const desktop = median(await desktopCheckSeconds(answers(), scratch("lab")));
  const { megabytes, times } = await siteFigures(answers(), scratch("site"));
  row("site, up to the first check", `${megabytes.toFixed(1)} MB`, "8 MB", megabytes <= 8);
  row("a check on the screen, desktop", `${desktop.toFixed(2)} s`);
  ratioRow("  on the site", median(times), desktop, 3);
}

export function benchEdition(out: string): void {
  const { megabytes, seconds } = editionFigures(out);
  row(
    "the students' edition",
    `${Math.round(megabytes)} MB, installed in ${Math.round(seconds)} s`,
  );
}
