// Makes a jest test of each check.
import { loadingRun } from "./check-run";
import type { CheckContext } from "./context";
import type { Drawing } from "./drawing";
import { jestGlobals } from "./jest";
import { MAIN_SCENARIO } from "./verdict";

type Check<Code> = (
  id: string,
  title: string,
  body: (context: CheckContext<Code>) => unknown,
) => void;

/** Work never lets this timer fire, however slow the machine. It ends a check that awaits what never comes. */
const JEST_TIMEOUT_MS = 120_000;

const { expect, test } = jestGlobals;

function register<Code>(
  id: string,
  step: string,
  title: string,
  body: (context: CheckContext<Code>) => unknown,
): void {
  const run = loadingRun();
  if (run.register(id, step, title))
    test(
      id,
      () => run.attempt(id, (context) => body(context as unknown as CheckContext<Code>)),
      JEST_TIMEOUT_MS,
    );
}

/** Gives the function that declares the checks of one step. A check's title reads as a rule of the game. */
export function checksFor<Code>(step: string): Check<Code> {
  return (id, title, body) =>
    register<Code>(id, step, title, async (context) => {
      expect.setState({ assertionCalls: 0 });
      await body(context);
      if (expect.getState().assertionCalls === 0)
        throw new Error("it asserts nothing, so it could never fail");
    });
}

/** Declares the ordinary use that must not crash. The drawing that it returns is the hand-in's picture. */
export function mainScenario<Code>(
  body: (context: CheckContext<Code>) => Drawing | undefined | Promise<Drawing | undefined>,
): void {
  register<Code>(MAIN_SCENARIO, "", "", async (context) => {
    const drawing = await body(context);
    if (drawing) context.exhibit(drawing);
  });
}
