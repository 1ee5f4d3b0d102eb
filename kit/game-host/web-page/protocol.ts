// What preview.ts puts into a student's page, for browser/main.ts.
import type { Exports, Require, RunningModule } from "../../../grader/modules";

/** Where one of the student's files lies in the whole page. */
export interface Stretch {
  /** The page's line on which it begins. */
  start: number;
  file: string;
  /** The file's own line there. For translated code it is a list, with one for each line, or 0. */
  line: number | number[];
}

export interface PreviewFacts {
  /** The HTML file that is shown. */
  entry: string;
  stretches: Stretch[];
  /** The page's pictures and sounds, as data: URLs by their places. */
  media: Record<string, string>;
  /** The modules with `await` at their top. */
  awaited: string[];
  /** What could not be loaded, in sentences. */
  notices: string[];
}

export interface PreviewModule {
  imports: Record<string, string>;
  run(exports: Exports, require: Require, module: RunningModule): void;
}

/** The global by which the page's scripts reach browser/main.ts. */
export const PREVIEW = "__preview";
