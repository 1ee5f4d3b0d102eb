import { InputError, listed } from "../../../grader/base";
import { archiveOf, kitManifest } from "../../authoring/package/kit-package";
import { forUser, fromUser, isInstalled, packageRoot } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { print } from "../../common/output";
import { newCourse } from "../../authoring/new/new-course";
import { upgradeCourse } from "../../authoring/new/upgrade-course";
import { NPM } from "../../setup/programs.js";

const CHOICES = ["empty", "games", "upgrade"];

/** The package holds no course, so only a clone has the games. */
function cloneWithGames(args: Arguments): string | undefined {
  const typed = args.text("games");
  if (typed !== undefined) return fromUser(typed);
  return args.has("empty") || isInstalled ? undefined : packageRoot;
}

async function make(folder: string, args: Arguments): Promise<string> {
  const clone = cloneWithGames(args);
  await newCourse(folder, clone);
  const made = `Made ${clone ? "a course" : "an empty course"} in ${forUser(folder)}.`;
  const aboutGames =
    clone || args.has("empty")
      ? ""
      : " (To begin with Bullseye's own games, clone its repository and give --games that folder.)";
  const next = clone ? `${NPM} start` : `${NPM} run new -- first-steps`;
  return `${made}${aboutGames} Next, in that folder:\n\n  ${NPM} install\n  ${next}`;
}

async function upgrade(folder: string): Promise<string> {
  const changed = await upgradeCourse(folder);
  // Given its path, npm reads the archive again even if its name is the same.
  const install = `${NPM} install ./${archiveOf(kitManifest())}`;
  return `Gave ${forUser(folder)} this version of the kit, which changed ${listed(changed)}. Next, in that folder:\n\n  ${install}\n  ${NPM} run verify`;
}

export const command: Command = {
  name: "init",
  operands: ["DIR"],
  about:
    "Makes a course of your own. In a clone of Bullseye, the course begins with the clone's games and lessons, unless you add --empty.",
  flags: {
    empty: { help: "Start with no assignment" },
    games: { value: "CLONE", help: "Start with the games and lessons of this clone of the kit" },
    upgrade: { help: "DIR is a course already: give it this version of the kit" },
  },
  example: ["../my-course", "--empty"],
  async run(args): Promise<number> {
    if (CHOICES.filter((name) => args.has(name)).length > 1)
      throw new InputError("Choose only one of --empty, --games and --upgrade.");
    const folder = fromUser(args.operands[0]);
    print(await (args.has("upgrade") ? upgrade(folder) : make(folder, args)));
    return EXIT.done;
  },
};
