// To the rest of the grader, each run is a file with one ordinary test.
import { TEST_PREFIX } from "../test-runner/protocol";
import type { FileRequest, FileRun } from "../test-runner/test-sandbox";
import { attempt } from "./attempt";
import { loadRun } from "./load-run";

const POSITION = "0";

export async function runAsTest(request: FileRequest): Promise<FileRun> {
  const { assignment, translation, files, file, wanted } = request;
  const input = file.slice(TEST_PREFIX.length);
  const run = loadRun(assignment, input);
  if (run.output === undefined)
    throw new Error(
      `spec/${assignment.name}/${input} has no .out beside it. Write one, or let verify write it from the solution.`,
    );
  const declared = {
    position: POSITION,
    titles: run.titles,
    skips: [],
    isFocused: false,
    stack: "",
  };
  const listed: FileRun = {
    declared: [declared],
    failures: {},
    finished: new Map(),
    sharedFuel: { loading: 0, hooks: 0 },
    memoryBytes: 0,
  };
  if (!wanted) return listed;
  const { outcome, flaw } = await attempt(
    run,
    { assignment, translation, files, fuel: request.fuelFor(POSITION, 0) },
    `${request.seed} ${file}`,
  );
  const { ending, fuel, memoryBytes } = outcome;
  const failedRun = flaw && { run, outcome, flaw };
  if (flaw?.kind === "stopped" && ending.kind === "halt")
    return { ...listed, memoryBytes, failedRun, stop: { ...ending, test: POSITION, log: [] } };
  const failure = flaw && {
    message: ending.kind === "crash" ? ending.message : flaw.kind,
    stack: "",
  };
  listed.finished.set(POSITION, { failure, log: [], fuel });
  return { ...listed, memoryBytes, failedRun };
}
