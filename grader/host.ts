// All that the core needs of the world. node/ and browser/ each give one of these.
import type { Folder } from "./base/folder";
import type { Renderer } from "./canvas/surface";
import type { Task } from "./limits";
import type { StageWorker, WorkerName } from "./processes/worker";

/** For work that fuel cannot count. */
export interface Clock {
  /** Gives a cheap test of whether work has used up this much processor time. */
  deadlineIn(limitMs: number): () => boolean;
  /**
   * The host may end a task that overruns.
   * @param stretch how many times its usual limit it may take
   * @returns the function to call when it is over
   */
  beginTask(task: Task, stretch?: number): () => void;
  /** Settles once all that is ready to run has run. */
  nextTurn(): Promise<void>;
}

/** A file of the course's own, such as a spec. Calling this runs it, and gives its exports. */
export type CourseModule = () => unknown;

export interface BundledPackage {
  /** CommonJS. */
  code: string;
  /** What it leaves to be imported: Node's modules, its peers, native code, and whatever is not installed. */
  imports: string[];
}

/** It forgets everything when the kit changes. */
export interface Cache {
  read(name: string): Uint8Array | undefined;
  write(name: string, bytes: Uint8Array): void;
}

export interface Host {
  /** The files of the kit and of the course, by their whole paths. */
  files: Folder;
  clock: Clock;
  /** A browser has none. */
  cache?: Cache;
  /** A faster build of the sandbox, as a path in the kit. A browser takes the plain one, which is smaller. */
  quickJsFile?: string;
  renderer(): Renderer;
  /** Only a page that shows a trace has this. It reads a CSS colour itself, and so carries no parser. */
  readColour?: (css: string) => string | undefined;
  /** Whether every byte is 0. Each check asks this of megabytes, always in whole words of four bytes. */
  isBlank(bytes: Uint8Array): boolean;
  /** Where the kit's own files are. */
  kitFolder: string;
  /** The root of a path on this system, such as "/". */
  rootFolder: string;
  /** The text of one of the compiler's libraries, such as "lib.dom.d.ts". */
  typeScriptLibrary(name: string): string | undefined;
  /**
   * Makes files of a course ready to run, with no state left from an earlier call.
   * @param provided the modules that they get from the framework, by name
   */
  courseModules(course: string, files: string[], provided: Record<string, object>): CourseModule[];
  /** A file of a course, and all that it imports, as one script for a page. */
  pageScript(course: string, file: string): string;
  /** A package that the course has installed, as one script. A browser has only those that are carried as data. */
  bundledPackage?(course: string, specifier: string): BundledPackage;
  /** @param environment variables for a worker that is a process */
  newWorker<Request, Progress = never>(
    name: WorkerName,
    environment?: Record<string, string | undefined>,
  ): StageWorker<Request, Progress>;
  /** Hears of errors that nothing caught. @returns the function that stops that */
  onUncaught(listener: (error: unknown) => void): () => void;
}

let current: Host | undefined;

export function setHost(chosen: Host): void {
  current = chosen;
}

export function host(): Host {
  if (!current) throw new Error("The grader has no host; import one before anything else.");
  return current;
}

export function asTask<Value>(task: Task, work: () => Value): Value {
  const end = host().clock.beginTask(task);
  try {
    return work();
  } finally {
    end();
  }
}
