// What the marking page is sent of one student's work.
import { printable } from "../../../grader/base";
import type { Assignment } from "../../../grader";
import { shellOf } from "../../game-host/shells";
import type { StudentRecord } from "../../class/store/record-format";
import { workToRead } from "../class/work-to-read";
import type { WorkView } from "./protocol";

const NO_GAME_FILES =
  "These results hold no game files. Run class on the download again to see them.";

function viewOf(assignment: Assignment, record: StudentRecord): WorkView {
  const { result, ownWork, guesses = [] } = record;
  if (result.status !== "graded") return { result, notices: [], playable: [] };
  const { browser, review } = shellOf(assignment.name);
  const work = workToRead(assignment, result, ownWork);
  const games = (work.games ?? []).filter(({ problem }) => !problem).map(({ file }) => file);
  const playsCode = !review && (browser?.isWebPage ?? result.compileErrors.length === 0);
  // The page shows no picture of a check that passes.
  const checks = result.checks.map((check) =>
    check.status === "passed" ? { ...check, pictures: undefined } : check,
  );
  return {
    result: { ...result, checks, files: undefined },
    notices: review && !ownWork ? [...guesses, NO_GAME_FILES] : guesses,
    work,
    playable: browser ? [...games, ...(playsCode ? [""] : [])] : [],
    hasPlaytest: browser?.hasPlaytest,
    isWebPage: browser?.isWebPage,
  };
}

/** @returns a `WorkView` as JSON, with the control characters in all its texts spelled out */
export function workViewJson(
  assignment: Assignment,
  record: StudentRecord,
  changes?: string,
): string {
  return JSON.stringify({ ...viewOf(assignment, record), changes }, (_key, value: unknown) =>
    typeof value === "string" ? printable(value) : value,
  );
}
