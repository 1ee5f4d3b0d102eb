import type { TextForm } from "bullseye-kit/basics";

/** A game file with the art that it names. */
export interface GameBundle {
  /** Such as "garden-gate.xml". */
  fileName: string;
  xml: string;
  /** Its encoding and line endings. */
  form?: TextForm;
  /** Whether it came with the kit. */
  isExample?: boolean;
  /** Each image or sound that was found in the game's folder, by the name that the file gives it, as a data: URL. */
  assets: Record<string, string>;
}

/** What the page is given. */
export interface ShellSettings {
  /** The games that come with the kit, and the one that was asked for, which is then the first. */
  games: GameBundle[];
  /** Whether the first game was asked for by name. */
  isChosen: boolean;
  /** Whether to show its playtest, and nothing else. */
  showsPlaytest?: boolean;
}
