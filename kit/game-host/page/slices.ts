const SLICE_MS = 40;

/**
 * Runs long work a slice at a time, so that the page stays alive.
 * @param goesOn hears the latest step after each slice, and may end the work, which then gives undefined
 */
export async function inSlices<Step, Result>(
  steps: Iterator<Step, Result>,
  goesOn: (step: Step) => boolean = (): boolean => true,
): Promise<Result | undefined> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) return step.value;
    if (!goesOn(step.value)) return undefined;
  }
}
