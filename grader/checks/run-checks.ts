// Loads an assignment's specs afresh, and has jest run them on one hand-in. Then come its ordinary tests.
import { messageOf } from "../base/errors";
import { rendererName } from "../canvas/surface";
import { allowanceFor } from "../course/allowance";
import { isHiddenSpec, specFiles } from "../course/assignment";
import { host } from "../host";
import { currentRerun } from "../sandbox/rerun";
import { runTests } from "../test-runner/run-tests";
import { checkInfoOf } from "../test-runner/suite";
import * as api from "./api";
import { CheckRun } from "./check-run";
import { expectWithOlderNames, jestGlobals, resetJest, runJest } from "./jest";
import { assertOnlyChecks } from "./stray-tests";
import type { CheckInfo, CheckRecord, CheckRequest, CheckVerdict } from "./verdict";

/** Told as it happens, so that a run which is cut off can go on from there. */
export type CheckProgress =
  { checks: CheckInfo[] } | { started: string } | { verdict: CheckVerdict };

export type Report = (progress: CheckProgress) => unknown;

const GLOBALS = { ...jestGlobals, expect: expectWithOlderNames };
const PROVIDED = { "bullseye-kit/checks": api, "@jest/globals": GLOBALS };

const specsOfSeries = new WeakMap<object, string[]>();

/** A hand-in is run again dozens of times, and its assignment's folder is read once for all of those. */
function specsOf({ assignment }: CheckRequest): string[] {
  const series = currentRerun()?.series;
  const files = (series && specsOfSeries.get(series)) ?? specFiles(assignment);
  if (series) specsOfSeries.set(series, files);
  return files;
}

function loadSpecs(run: CheckRun): void {
  const { assignment, withHidden } = run.request;
  const files = specsOf(run.request).filter((file) => withHidden || !isHiddenSpec(file));
  if (files.length === 0) return;
  Object.assign(globalThis, GLOBALS);
  host()
    .courseModules(assignment.course, files, PROVIDED)
    .forEach((load, index) => {
      // A rerun uses the grade's script, which V8 has optimised by now, but none of its hidden checks.
      if (currentRerun() && isHiddenSpec(files[index])) return;
      run.whileLoading(files[index], load);
      assertOnlyChecks(run, files[index]);
    });
}

async function runSpecs(
  request: CheckRequest,
  report?: Report,
): Promise<Omit<CheckRecord, "renderer">> {
  const { clock, onUncaught } = host();
  const run = new CheckRun(request);
  const verdicts: CheckVerdict[] = [];
  // An assertion in a promise or a timer that the check did not await.
  const unawaited: unknown[] = [];
  const stopListening = onUncaught((error) => unawaited.push(error));
  let endTask = (): void => undefined;
  try {
    loadSpecs(run);
    await report?.({ checks: run.checks });
    await runJest({
      async started({ name }): Promise<void> {
        await report?.({ started: name });
        endTask = clock.beginTask("checking", allowanceFor(request.assignment, name).stretch);
      },
      ending: () => clock.nextTurn(),
      async finished({ name }, errors): Promise<void> {
        const verdict = run.conclude(name, [...unawaited.splice(0), ...errors]);
        verdicts.push(verdict);
        await report?.({ verdict });
        endTask();
      },
      hookFailed(type, error): never {
        const { name } = request.assignment;
        throw new Error(`A ${type} in the checks of ${name} failed: ${messageOf(error)}`);
      },
    });
  } finally {
    endTask();
    stopListening();
    resetJest();
  }
  return { checks: run.checks, verdicts };
}

export async function runChecks(request: CheckRequest, report?: Report): Promise<CheckRecord> {
  const { checks, verdicts } = await runSpecs(request, report);
  if (request.tests) {
    checks.push(...request.tests.tests.map(checkInfoOf));
    await report?.({ checks });
    for await (const verdict of runTests(request, request.tests)) {
      verdicts.push(verdict);
      await report?.({ verdict });
    }
  }
  // Only checks draw, and a renderer is slow to load.
  const draws = specsOf(request).length > 0;
  return { checks, verdicts, renderer: draws ? rendererName() : null };
}
