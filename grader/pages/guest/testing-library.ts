// Testing Library, as the tests get it: its queries and user-event.
import * as dom from "@testing-library/dom";
import * as userEvent from "@testing-library/user-event";
import { noteSeen } from "./evidence";
import { matchers } from "./matchers";

type Method = (...args: unknown[]) => unknown;

const missed = new WeakMap<object, string>();

// Its own message holds the whole page and all its roles, which costs more than the tests do.
dom.configure({
  getElementError(message, container): Error {
    noteSeen(container);
    const [text] = (message ?? "").split("\n\n");
    const error = Object.assign(new Error(text), { name: "TestingLibraryElementError" });
    missed.set(error, text);
    return error;
  },
  _disableExpensiveErrorDiagnostics: true,
} as Partial<dom.Config>);

export function factsOfQuery(error: unknown): { expected: string; got: string } | undefined {
  const [, verb, wanted] =
    /^(Unable to find|Found multiple) (.*?)(?:\. This could be.*)?$/.exec(
      missed.get(error as object) ?? "",
    ) ?? [];
  if (!verb) return undefined;
  return verb === "Found multiple"
    ? { expected: wanted.replace(/^elements/, "one element"), got: "several" }
    : { expected: wanted.replace(/^role=/, "an element with the role "), got: "none" };
}

/** Testing Library takes `document.body` once, as it loads. Here it has loaded before there was one. */
const onBody = Object.entries({ ...dom.queries, debug: dom.logDOM }).map(([name, query]) => [
  name,
  (...args: unknown[]): unknown =>
    name === "debug"
      ? dom.logDOM((args[0] as Element | undefined) ?? document.body)
      : (query as Method)(document.body, ...args),
]);

export const libraryExports: Record<string, object | undefined> = {
  "@testing-library/dom": {
    ...dom,
    screen: Object.fromEntries(onBody) as object,
    __esModule: true,
  },
  "@testing-library/user-event": { ...userEvent, __esModule: true },
  "@testing-library/jest-dom/matchers": matchers,
};

/** Runs what is slow the first time, and what changes the DOM's classes, before those are locked. */
export function warmUp({ body }: Document): void {
  userEvent.default.setup({ document: body.ownerDocument });
  dom.getByRole(body, "button", { name: "Go" });
}
