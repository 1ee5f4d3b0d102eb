// Which folders are known to hold the user's own course, and not a copy that somebody handed in.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fromUser, realPath, writeWhole } from "../../grader/node";
import { projectFolder, userCacheFolder } from "../../grader/node/places.js";

/** It lies outside the course, where no hand-in can bring one along. */
function recordOf(course: string): string {
  const name = createHash("sha256").update(realPath(course)).digest("hex");
  return path.join(userCacheFolder, "trusted-courses", name);
}

export function rememberCourse(course: string): void {
  try {
    writeWhole(recordOf(course), `${realPath(course)}\n`);
  } catch {
    // The question then comes again.
  }
}

/** Whoever runs a course's own script, or its own copy of the kit, is running its code already. */
function chosenCourses(): string[] {
  const { BULLSEYE_COURSE, npm_package_json: manifest, npm_lifecycle_event: script } = process.env;
  const ofScript = manifest && script && script !== "npx" && path.dirname(manifest);
  return [projectFolder, ofScript, BULLSEYE_COURSE && fromUser(BULLSEYE_COURSE)].filter(
    (folder): folder is string => Boolean(folder),
  );
}

/** A folder inside a known course is not known for that, since downloads are unpacked there. */
export function isKnownCourse(course: string): boolean {
  return (
    chosenCourses().map(realPath).includes(realPath(course)) || fs.existsSync(recordOf(course))
  );
}
