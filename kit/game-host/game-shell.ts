import type { Program } from "../../grader/sandbox/student-code";
import type { Layer } from "../../grader/canvas/picture";
import type { Arguments, Flag } from "../common/command";

export type GameCommand = "render" | "play" | "simulate";

/** Layers over one another. */
export type Frame = Layer[];

/** The shell around an assignment's code: how it is drawn, played and simulated. */
export interface Game {
  /** Whether a game file may follow its name. */
  takesFile?: boolean;
  /** The flags that only this game takes. */
  flags: Partial<Record<GameCommand, Record<string, Flag>>>;
  render(program: Program, args: Arguments): Promise<Frame>;
  /** The same as a film. Frames are handed over one by one, since together they would not fit in memory. */
  replay?(
    program: Program,
    args: Arguments,
    addFrame: (frame: Frame, seconds: number) => void,
  ): Promise<void>;
  simulate?(program: Program, args: Arguments): Promise<object>;
  browser: {
    /** The room that it needs in a notebook. */
    width: number;
    height: number;
    /** @throws InputError if the code is not ready to be played */
    page(program: Program, args?: Arguments): Promise<string>;
  };
  terminal?(program: Program, args: Arguments): Promise<void>;
}
