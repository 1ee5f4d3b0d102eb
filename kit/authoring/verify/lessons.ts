// Runs lessons from top to bottom, in a work/ folder that holds the solutions.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import pLimit from "p-limit";
import { solutionOf } from "../../../grader";
import type { Course } from "../../../grader";
import { parseNotebook, readText, shortened } from "../../../grader/base";
import { defaultJobs, diskFolder, writeWhole } from "../../../grader/node";
import { remark } from "../../common/output";
import { startKernel } from "../../jupyter/lab/kernel-client";
import { updateFolder } from "../../workspace/update";

/** Jupyter's own tags for a cell that fails on purpose, and for one that only a person should run. */
const [MAY_FAIL, NOT_RUN] = ["raises-exception", "skip-execution"];

async function flawsOf(course: Course, work: string, lesson: string): Promise<string[]> {
  const file = `notebooks/${lesson}`;
  const notebook = parseNotebook(readText(path.join(course.folder, file)));
  if (!notebook) return [`${file} is not a notebook that Jupyter can open.`];
  const flaws: string[] = [];
  const kernel = await startKernel(course.folder, work, lesson);
  try {
    for (const [index, { cell_type: type, source, metadata }] of notebook.cells.entries()) {
      const { tags = [] } = (metadata ?? {}) as { tags?: string[] };
      if (type !== "code" || tags.includes(NOT_RUN)) continue;
      const code = [source].flat().join("");
      const { trouble, isAlive } = await kernel.run(code);
      const cell = `cell ${index + 1} (${shortened(code.trim().split("\n")[0], 50)})`;
      if (trouble !== undefined && !(isAlive && tags.includes(MAY_FAIL)))
        flaws.push(`${file}, ${cell}: ${stripVTControlCharacters(trouble)}`);
      if (!isAlive) break;
    }
  } finally {
    await kernel.stop();
  }
  return flaws;
}

/** @returns each cell that fails, by its lesson */
export async function runLessons(
  course: Course,
  lessons: string[],
): Promise<Map<string, string[]>> {
  if (lessons.length === 0) return new Map();
  remark("Running the lessons...");
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-lessons-")));
  const work = path.join(scratch, "work");
  try {
    updateFolder(diskFolder(work), course, false);
    for (const assignment of course.assignmentNames)
      for (const { name, text } of solutionOf(course.folder, assignment))
        writeWhole(path.join(work, assignment, name), text);
    const run = async (lesson: string): Promise<[string, string[]]> => [
      lesson,
      await flawsOf(course, work, lesson),
    ];
    return new Map(await pLimit(defaultJobs()).map(lessons, run));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
