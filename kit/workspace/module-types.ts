// Where a cell finds the types of the modules that it may import.
import { createHash } from "node:crypto";
import path from "node:path";
import { kitFile, pathOf } from "../../grader/base";
import { gamesWith, givenFolders } from "../../grader";
import type { Course } from "../../grader";
import { cacheFolder, writeWhole } from "../../grader/node";

/** One file that joins the framework's helpers and the games'. */
function notebookTypes(course: Course): string {
  const parts = [
    kitFile("kit/jupyter/lesson-helpers/api.d.ts"),
    ...gamesWith(course, "lessons/api.d.ts").values(),
  ];
  const lines = parts.map(
    (part) => `export * from ${JSON.stringify(part.replace(/\.d\.ts$/, ""))};`,
  );
  const text = lines.join("\n");
  const name = createHash("sha1").update(text).digest("hex");
  const file = path.join(cacheFolder, "types", `${name}.d.ts`);
  writeWhole(file, text);
  return file;
}

/** As the compiler's `paths`. */
export function moduleTypes(course: Course): Record<string, string[]> {
  const given = [...givenFolders(course.folder)].map(([name, folder]): [string, string[]] => [
    `bullseye-kit/${name}`,
    [pathOf(folder, "index.ts")],
  ]);
  return {
    ...Object.fromEntries(given),
    "bullseye-kit/notebook": [notebookTypes(course)],
    "canvas": [kitFile("grader/canvas/node-canvas.d.ts")],
  };
}
