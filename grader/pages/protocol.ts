// What the test runner and the DOM know of each other. Both run inside the sandbox, as two scripts.
import type { Outside } from "../sandbox/guest/protocol";

/** How a stack trace names a script of a page, whose lines are those of the student's own file. */
export const SCRIPT_PREFIX = "<page>/";

/** The script with the DOM, and the names that its windows have. Only a course with pages is given these. */
export const DOM_FOLDER = "dist/pages";

/** The `window` and `document` that a test file gets as globals. */
export interface Environment {
  url?: string;
  html?: string;
}

/** How the page was when a test failed. */
export interface PageFacts {
  /** The part in question, as HTML. */
  part?: string;
  /** The first error that nothing in the page caught. */
  error?: { message: string; stack: string };
  /** What the page tried, and jsdom does not do. */
  gap?: PageGap;
}

export type PageGap =
  { kind: "inner-text" } | { kind: "module-script" | "missing-file" | "network"; source: string };

/** What a script tells its window as it starts. Each name is an accessor for the script's own variable. */
export interface Declared {
  /** Made with `var` or `function`, and so properties of the window. */
  variables: object;
  /** Made with `let`, `const` or `class`. */
  lexicals: object;
  /** The names that it assigns to, perhaps without declaring them, and those that it asks `typeof` about. */
  assigned: string[];
  probed: string[];
}

export type CompiledScript = (scope: object) => (declare: (names: Declared) => void) => unknown;

/** What the runner does for the DOM. */
export interface RunnerServices {
  outside: Outside;
  /** For Testing Library, which moves fake timers on as it waits. */
  jest: object;
  failTest(error: unknown): void;
  /** The object on which a test replaces one of the language's or the sandbox's built-ins. */
  throughDoor(owner: object, key: string): object;
}

export interface Pages {
  /** Keys that student code must never learn. */
  secrets: symbol[];
  /** Jest-dom's. */
  matchers: object;
  /**
   * Locks the DOM, before a file's tests are loaded.
   * @param replaced what the tests replace, such as "window.alert"
   * @returns those of them that are not the DOM's
   */
  begin(services: RunnerServices, replaced: string[], environment?: Environment): string[];
  /** Whether something is locked already, with all that it leads to. */
  isLocked(value: object): boolean;
  /** The object on which a test changes this property, if the owner is the DOM's. */
  doorOf(owner: unknown, key: string): object | undefined;
  /** What the tests get by importing jsdom or Testing Library. */
  moduleFor(specifier: string): object | undefined;
  noteTestStart(): void;
  /** Notes what an assertion is about. */
  noteSubject(actual: unknown): void;
  /** A node as a line of HTML. */
  shown(value: unknown): string | undefined;
  /** The same for any of the DOM's objects, and without running student code. */
  described: (value: object) => string | undefined;
  /** Shorter still: an element by its opening tag. */
  named: (value: object) => string | undefined;
  /** What one of Testing Library's errors looked for, and what it found. */
  factsOfQuery(error: unknown): { expected: string; got: string } | undefined;
  /** Notes how the page is, before an `afterEach` clears it. */
  keepFacts(): void;
  facts(isAboutSubject: boolean): PageFacts;
}
