import type { Layer } from "../../grader/canvas";
import type { CompiledHandIn } from "../../grader";
import type { Arguments, Flag } from "../common/command";

export type ShellCommand = "render" | "play" | "simulate";

/** Layers over one another. */
export type Frame = Layer[];

export interface GameReview {
  title: string;
  picture: Frame;
  /** Sentences for whoever marks it. */
  facts: string[];
  /** Why it needs attention, though it loads. */
  concern?: string;
}

/** The shell around an assignment's code: how it is drawn, played and simulated. */
export interface GameShell {
  /** Whether a game file may follow its name. */
  takesFile?: boolean;
  /** The flags that only this game takes. */
  flags: Partial<Record<ShellCommand, Record<string, Flag>>>;
  /** For the help of each command: the arguments after the game's name. */
  examples?: Partial<Record<ShellCommand, string[]>>;
  render(compiled: CompiledHandIn, args: Arguments): Promise<Frame>;
  /** The same as a film. Frames are handed over one by one, since together they would not fit in memory. */
  animate?(
    compiled: CompiledHandIn,
    args: Arguments,
    addFrame: (frame: Frame, seconds: number) => void,
  ): Promise<void>;
  simulate?(compiled: CompiledHandIn, args: Arguments): Promise<object>;
  /**
   * For a class: what a student's own game file is. It comes as the second operand.
   * @throws InputError if it does not load
   */
  review?(compiled: CompiledHandIn, args: Arguments): Promise<GameReview>;
  browser?: {
    /** The room that it needs in a notebook. */
    width: number;
    height: number;
    /** Whether, with the flag "bot", the page shows a playtest of the game file. The marking page asks for it. */
    hasPlaytest?: boolean;
    /** Whether it is the student's own web page, whose frame must allow forms and dialogs. */
    isWebPage?: boolean;
    /** @throws InputError if the code is not ready to be played */
    page(compiled: CompiledHandIn, args?: Arguments): Promise<string>;
  };
  terminal?(compiled: CompiledHandIn, args: Arguments): Promise<void>;
}
