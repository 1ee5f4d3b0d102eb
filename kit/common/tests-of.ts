import type { Assignment, TestSuite } from "../../grader";
import { Grader } from "../../grader/node";

/** An assignment's ordinary jest tests, if it has any. Its steps are known only once those are listed. */
export function testsOf(assignment: Assignment): Promise<TestSuite | undefined> {
  const grader = new Grader();
  return grader.testsOf(assignment).finally(() => grader.close());
}
