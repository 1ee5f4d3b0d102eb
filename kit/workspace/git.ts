// A student's repository holds their work/. The folder that an instructor releases into must not.
import fs from "node:fs";
import path from "node:path";
import { digest, readText } from "../../grader/base";
import { realPath, writeWhole } from "../../grader/node";
import { OWN_FOLDER, RECORD_FILE } from "./record";

/** Lines for an edition's .gitignore: what belongs to one computer, or is made again by a command. */
export const IGNORED_IN_WORK = [
  "/work/tsconfig.json",
  "/work/hand-in/",
  `/work/${OWN_FOLDER}/*`,
  // With this, a second computer tells the student's changes from the course's.
  `!/work/${RECORD_FILE}`,
  ".ipynb_checkpoints/",
  "*.bak",
  "*.partial",
];

/** Lines for an edition's .gitattributes. */
export const GIT_ATTRIBUTES = [
  "* text=auto eol=lf",
  // Updates and tests compare these byte for byte.
  "/starter/** -text",
  "/work/** -text",
  // Git's conflict markers would make these unreadable, so a conflict keeps one side whole.
  "/work/**/*.ipynb binary",
  `/work/${RECORD_FILE} binary`,
];

const GUARD = "# An instructor released into this folder, so git leaves out their own work/.";

/** The first survives a move to another disk at the same path, and the second a new name. A copy has neither. */
function marksOf(edition: string): string[] {
  const { ino } = fs.statSync(edition, { bigint: true });
  return [realPath(edition), String(ino)].map((each) => digest(each));
}

function isGuard(file: string): boolean {
  return fs.existsSync(file) && readText(file).startsWith(GUARD);
}

/** The file ignores itself too, so no clone gets it. */
export function keepWorkOutOfGit(edition: string): void {
  const file = path.join(edition, "work", ".gitignore");
  if (fs.existsSync(file) && !isGuard(file)) return;
  writeWhole(file, `${GUARD}\n# ${marksOf(edition).join(" ")}\n*\n`);
}

/**
 * A zip of the instructor's folder brings the guard along, and there it would hide a student's work from git.
 * @returns what to tell the user
 */
export function liftCopiedGuard(work: string): string[] {
  const file = path.join(work, ".gitignore");
  if (!isGuard(file)) return [];
  const edition = path.dirname(work);
  if (marksOf(edition).some((mark) => readText(file).includes(mark)))
    return [
      "This is the folder that the course is released into, so git leaves its work/ out. To try pushing as a student, clone it.",
    ];
  fs.rmSync(file);
  return [];
}
