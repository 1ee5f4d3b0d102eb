import type { Program } from "../../grader/checks/sandbox/student-code";
import type { Recording } from "../canvas/recording";
import type { Arguments, Flag } from "../cli/command";

/** What `render` writes: layers over one another. */
export interface Scene {
  layers: Recording[];
}

/** One way of running a game, with the flags that only it takes. */
export interface Use<Value> {
  flags: Record<string, Flag>;
  run(program: Program, args: Arguments): Promise<Value>;
}

/** The shell around an assignment's code. */
export interface Game {
  render: Use<Scene>;
}
