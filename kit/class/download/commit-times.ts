// When the work in a clone was last committed. A student's clock wrote that, so it counts only if the late policy asks.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { InputError } from "../../../grader/base";
import { findProgram } from "../../setup/programs.js";
import type { Upload } from "./upload";

const PATIENCE_MS = 60_000;

/**
 * Git would obey a clone's config, which can name programs to run.
 * So it works in an empty repository that has only the clone's branches and objects.
 */
function lastCommit(git: string, repository: string, place: string): string | undefined {
  const bare = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-clone-"));
  try {
    for (const name of ["HEAD", "refs", "packed-refs"])
      if (fs.existsSync(path.join(repository, name)))
        fs.cpSync(path.join(repository, name), path.join(bare, name), { recursive: true });
    const args = ["--git-dir", bare, "log", "-1", "--no-show-signature", "--format=%cI"];
    const { status, stdout } = spawnSync(git, [...args, "HEAD", "--", place], {
      cwd: bare,
      env: { ...process.env, GIT_OBJECT_DIRECTORY: path.join(repository, "objects") },
      encoding: "utf8",
      timeout: PATIENCE_MS,
    });
    return (status === 0 && stdout.trim()) || undefined;
  } finally {
    fs.rmSync(bare, { recursive: true, force: true });
  }
}

function timed(upload: Upload, assignment: string, git: string): Upload {
  const { student, sendings, guesses } = upload;
  if (student.source !== undefined) return upload;
  const untimed = (why: string): Upload => ({
    ...upload,
    guesses: [...guesses, `${why}, so it has no commit time and is not counted late.`],
  });
  const clone = sendings[0].parts.at(0)?.source ?? "";
  const has = (name: string): boolean => fs.existsSync(path.join(clone, name));
  if (!clone || !has(".git/HEAD")) return untimed("The hand-in is no clone in a folder");
  if (has(".git/shallow")) return untimed("The clone was made without its history");
  // Pulling the course's updates, or beginning the next assignment, must make nobody late.
  const place = [`work/${assignment}`, assignment].find(has) ?? ".";
  const time = lastCommit(git, path.join(clone, ".git"), place);
  return time ? { ...upload, student: { ...student, time } } : untimed("No commit holds the work");
}

export function withCommitTimes(uploads: Upload[], assignment: string): Upload[] {
  const git = findProgram("git");
  if (!git)
    throw new InputError(
      'The late policy has "commitTimes", and git is not installed. Get it from https://git-scm.com.',
    );
  return uploads.map((upload) => timed(upload, assignment, git));
}
