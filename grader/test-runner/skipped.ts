// Which skipped tests count. Many courses hand out all but the first test skipped, for students to unskip one by one.
import { commonest } from "../base/lists";
import type { Assignment } from "../course/assignment";
import type { DeclaredTest, Skip } from "./protocol";

/**
 * The ways of skipping that do not keep a test from counting.
 * @param ofStarter the tests in the starter's own files
 */
export function countedSkips(
  { countSkipped, countXit }: Assignment,
  ofStarter: DeclaredTest[],
): Skip[] {
  if (countSkipped) return ["xit", "skip"];
  const tests = ofStarter.filter(({ skips }) => !skips.includes("never"));
  const skipped = tests.flatMap(({ skips }) => skips.slice(0, 1));
  const isMeantToBeUnskipped = countSkipped === undefined && 2 * skipped.length >= tests.length;
  // A course that writes `xit` for those keeps `.skip` for what is optional.
  const usual = isMeantToBeUnskipped ? commonest(skipped) : undefined;
  return [...(countXit ? (["xit"] as const) : []), ...(usual ? [usual] : [])];
}
