// What keeps an assignment from running here, as plain data.
import type { Need } from "../packages/needs";

export interface ProjectObstacle {
  /** As a path in the course, such as "starter/shop/test/api.test.js". */
  file: string;
  line?: number;
  /** "package" is one that the course lacks, "import" a file that is not there, and "feature" a part of Node or of a runner. */
  kind: Need | "package" | "import" | "feature" | "syntax";
  /** What is imported or used, such as "express" or "document". */
  name?: string;
  /** A clause, such as `importing "pg" is not supported in the sandbox: it needs a database`. */
  reason: string;
  /** Nothing is graded while a test has one. One in the answer's code matters only where a test runs into it. */
  isInTests: boolean;
}

export interface Survey {
  obstacles: ProjectObstacle[];
  /** What the tests and the answer import of packages, installed or not, such as "lodash/fp". */
  packages: string[];
}

export function obstacleText({ file, line, reason }: ProjectObstacle): string {
  return `${file}${line === undefined ? "" : `, line ${line}`}: ${reason}.`;
}
