import fs from "node:fs";
import path from "node:path";
import { inPackage } from "../../grader/node/paths";
import { filesOf, folderWith, under } from "./kit";

/** Something that a user stored with the first release. */
export function released(...parts: string[]): string {
  return inPackage("test", "fixtures", "release-1", ...parts);
}

export function copyOfReleased(name: string): string {
  const folder = folderWith();
  fs.cpSync(released(name), folder, { recursive: true });
  return folder;
}

/** The released class, as if it had been graded where the copy lies. */
export function releasedClass(): string {
  const term = copyOfReleased("class");
  const file = path.join(term, "results", "class.json");
  const late = JSON.stringify(path.join(term, "late.json"));
  fs.writeFileSync(
    file,
    fs.readFileSync(file, "utf8").replace('"/srv/sample-term/late.json"', late),
  );
  return term;
}

/** The released example of an instructor's own assignment, by its files. */
export const releasedDice = under("", filesOf("test", "fixtures", "release-1", "dice"));

const DICE_CHECKS = "spec/dice/checks/rolling.spec.ts";

/** The same after the changelog's steps, which touch its checks alone. */
export const upgradedDice: Record<string, string> = {
  ...releasedDice,
  [DICE_CHECKS]: releasedDice[DICE_CHECKS].replace(
    "../../../grader/checks/check",
    "bullseye-kit/checks",
  ).replace(/\[\[(.*?\)), (".*")\]\]/, "[{ when: $1, hint: $2 }]"),
};
