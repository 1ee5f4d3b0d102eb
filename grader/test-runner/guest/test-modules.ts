// Loads a test file, the spec's helpers, and through them the student's files.
import { Missing, Modules } from "../../sandbox/guest/modules";
import type { Outside } from "../../sandbox/guest/protocol";
import { TEST_GLOBALS, TEST_PACKAGES, TEST_PREFIX } from "../protocol";
import type { Failure, Start } from "../protocol";
import { standIn } from "./stand-in";

type Body = (...globals: unknown[]) => () => void;

export class TestModules {
  private readonly own = new Map<string, { exports: object }>();
  public readonly student: Modules;

  public constructor(
    private readonly outside: Outside,
    private readonly start: Start,
    private readonly globals: Record<string, unknown>,
  ) {
    this.student = new Modules(outside, start);
  }

  public load(name: string): object {
    const known = this.own.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    this.own.set(name, module);
    const require = (specifier: string): object => this.require(name, specifier);
    const body = this.outside.compile(name)(module.exports, require, module) as unknown as Body;
    body(...TEST_GLOBALS.map((global) => this.globals[global]))();
    return module.exports;
  }

  /** The student's file that an error came from as it loaded, if any. */
  public loadingAt(error: unknown): string | undefined {
    const { failure } = this.student;
    return failure && failure.error === error ? failure.file : undefined;
  }

  public absentExports(): Failure["absent"] {
    return Object.values(this.start.files)
      .flat()
      .flatMap((name) => {
        try {
          this.student.exporterOf(name);
          return [];
        } catch (error) {
          return error instanceof Missing ? [error.missing] : [];
        }
      });
  }

  private require(from: string, specifier: string): object {
    if (TEST_PACKAGES.includes(specifier))
      return { ...this.globals, __esModule: true, default: this.globals.expect };
    const name = this.outside.resolve(from, specifier);
    if (name.startsWith(TEST_PREFIX)) return this.load(name);
    const isStudents = Object.hasOwn(this.start.files, name);
    return isStudents && !this.start.wanted ? standIn(name) : this.student.load(name);
  }
}
