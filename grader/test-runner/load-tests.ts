import { isHiddenSpec, testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import type { Stages } from "../grade";
import { guestFor } from "../pages/asks";
import { obstacleText } from "./obstacles";
import type { TestSuite } from "./suite";

const listed = new Map<string, TestSuite>();

/** @returns undefined for an assignment that has no ordinary tests */
export async function loadTests(
  assignment: Assignment,
  withHidden: boolean,
  stages: Stages,
): Promise<TestSuite | undefined> {
  if (testFiles(assignment).length === 0) return undefined;
  const starter = { assignment, files: assignment.starter, notes: [] };
  // A sandbox that cannot start says so when it is needed.
  const prepared = stages.startSandbox(guestFor(assignment), assignment).catch(() => undefined);
  const all = await Promise.resolve(stages.translateTests(starter)).finally(() => prepared);
  if (all.obstacles.length > 0) throw new Error(all.obstacles.map(obstacleText).join(" "));
  const code = { ...all, files: all.files.filter((file) => withHidden || !isHiddenSpec(file)) };
  const key = JSON.stringify([assignment, code]);
  const suite =
    listed.get(key) ??
    (await stages.listTests({
      assignment,
      code,
      files: starter.files,
      translation: await stages.translate(starter),
    }));
  listed.set(key, suite);
  return suite;
}
