// docs/performance.md says what each part measures, and holds the figures.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { listed } from "../../grader/base";
import { rendererName } from "../../grader/canvas";
import { print } from "../../kit/common/output";
import { programKinds } from "./programs";
import { studentTestKinds } from "./student-tests";
import { pageKinds } from "./web-page";
import { benchGrading } from "./parts/against-stock";
import { benchEdition, benchLms, benchMarking, benchSite } from "./parts/around-grading";
import { benchEngine, benchGrowth, benchHeavyCode, benchLoad, benchLoops } from "./parts/extremes";
import {
  benchAssignments,
  benchBesideDarts,
  benchExplaining,
  benchProject,
  benchStepping,
} from "./parts/kinds-of-work";

/** @param scratch gives the path of a folder to work in */
type Part = (scratch: (name: string) => string) => void | Promise<void>;

/** These share one measurement of the other tools. */
const AGAINST_STOCK = ["grade", "warm", "class", "large-class"];

const OTHER_PARTS: Record<string, Part> = {
  "assignments": benchAssignments,
  "growth": benchGrowth,
  "heavy-code": (scratch) => benchHeavyCode(scratch("heavy-code")),
  "project": (scratch) => benchProject(scratch("project")),
  "programs": (scratch) => benchBesideDarts(programKinds(scratch("programs"))),
  "web-page": (scratch) => benchBesideDarts(pageKinds(scratch("web-page"))),
  "student-tests": async (scratch) =>
    benchBesideDarts(await studentTestKinds(scratch("student-tests")), 5),
  "explaining": (scratch) => benchExplaining(scratch("explaining")),
  "stepping": benchStepping,
  "marking": (scratch) => benchMarking(scratch("tower-defense")),
  "lms": (scratch) => benchLms(scratch("lms")),
  "site": benchSite,
  "edition": (scratch) => benchEdition(scratch("edition")),
  "engine": benchEngine,
  "loops": benchLoops,
  "load": benchLoad,
};

const PARTS = [...AGAINST_STOCK, ...Object.keys(OTHER_PARTS)];

export async function bench(wanted: string[]): Promise<number> {
  const stray = wanted.find((part) => !PARTS.includes(part));
  if (stray !== undefined)
    throw new Error(
      `The benchmark has no part "${stray}"; name none for all, or any of ${listed(PARTS)}.`,
    );
  const parts = wanted.length > 0 ? wanted : PARTS;
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-bench-"));
  print(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, Node ${process.version}, ${rendererName()}`,
  );
  try {
    const inScratch = (name: string): string => path.join(scratch, name);
    if (parts.some((part) => AGAINST_STOCK.includes(part))) await benchGrading(parts, inScratch);
    for (const [name, run] of Object.entries(OTHER_PARTS))
      if (parts.includes(name)) await run(inScratch);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return 0;
}
