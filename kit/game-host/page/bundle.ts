// What page.ts puts into a game's page.
import type { Exports, Require, RunningModule } from "../../../grader/modules";

interface PageModule {
  imports: Record<string, string>;
  /** Made on the line where the module's code begins. */
  start: Error;
  /** For each line of that code, the student's own line, or 0. */
  lines?: number[];
  run(exports: Exports, require: Require, module: RunningModule, countRound: () => void): void;
}

declare const bullseye: { settings: object; modules: Record<string, PageModule> };

export function bundle(): typeof bullseye {
  return bullseye;
}
