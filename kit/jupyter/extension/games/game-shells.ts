// A game's shell, in a browser's worker.
import { Buffer } from "buffer";
import { files } from "../../../../grader/browser";
import { gamesWith, host } from "../../../../grader";
import type { Course } from "../../../../grader";
import type { GameShell } from "../../../game-host/game-shell";
import * as portable from "../../../game-host/portable-api";

const asIs = (file: string): string => file;
const GAMES_API = {
  ...portable,
  forUser: asIs,
  fromUser: asIs,
  realPath: asIs,
  readBytes: (file: string): Buffer => Buffer.from(files.read(file)),
};

/** The files of the games' pack must be there. */
export function shellIn(course: Course, name: string): GameShell | undefined {
  const file = gamesWith(course, "shell.ts").get(name);
  if (!file) return undefined;
  const [load] = host().courseModules(course.folder, [file], { "bullseye-kit/games": GAMES_API });
  return (load() as { default: GameShell }).default;
}
