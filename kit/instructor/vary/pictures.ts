// Draws the pictures that spec/<a>/pictures.json lists, with the same command that users have.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as v from "valibot";
import { InputError, messageOf } from "../../../grader/base/errors";
import { readText } from "../../../grader/base/files";
import { readSettings, text } from "../../../grader/base/settings-file";
import type { Assignment } from "../../../grader/course/assignment";
import type { Course } from "../../../grader/course/course";
import { readBytes } from "../../../grader/node/files";
import { forUser, inPackage } from "../../../grader/node/paths";
import { remark } from "../../common/output";
import type { Write } from "./all-or-nothing";

interface Notebook {
  cells: { source: string | string[]; attachments?: Record<string, object> }[];
}

const listSchema = v.record(
  v.pipe(v.string(), v.regex(/^[\w-]+\.(png|gif)$/, "the name of a .png or .gif file")),
  text,
  "an object with the flags of render for each picture",
);

function rendered({ name, course }: Assignment, picture: string, flags: string): Buffer {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-"));
  const out = path.join(folder, picture);
  const args = ["render", name, ...(flags.match(/\S+/g) ?? []), "--out", out];
  // Without npm's trace, paths among the flags start from the course, wherever the user stands.
  const env = { ...process.env, BULLSEYE_COURSE: course, npm_lifecycle_event: undefined };
  try {
    const { status, stderr } = spawnSync(
      process.execPath,
      [inPackage("bin", "bullseye.js"), ...args],
      { cwd: course, env, encoding: "utf8" },
    );
    if (status !== 0)
      throw new InputError(`Cannot draw ${picture}: ${stderr?.trim() || "it was interrupted."}`);
    return readBytes(out);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function parsedLesson(file: string, source: string): Notebook {
  try {
    return JSON.parse(source) as Notebook;
  } catch (error) {
    throw new InputError(`${forUser(file)} is not a notebook: ${messageOf(error)}.`);
  }
}

/**
 * A lesson carries its pictures inside, so that they show wherever it is read.
 * @param pictures by their names in lessons, where "dice.game.png" is the game.png of dice
 */
function attach(file: string, pictures: Map<string, Buffer>, write: Write): void {
  const source = readText(file);
  if (![...pictures.keys()].some((name) => source.includes(`attachment:${name}`))) return;
  const notebook = parsedLesson(file, source);
  const before = JSON.stringify(notebook);
  for (const cell of notebook.cells) {
    for (const [name, picture] of pictures) {
      if (![cell.source].flat().join("").includes(`attachment:${name}`)) continue;
      const type = `image/${path.extname(name).slice(1)}`;
      cell.attachments = { ...cell.attachments, [name]: { [type]: picture.toString("base64") } };
    }
  }
  if (JSON.stringify(notebook) === before) return;
  const lineEnd = source.includes("\r\n") ? "\r\n" : "\n";
  write(file, `${JSON.stringify(notebook, null, 1)}\n`.replaceAll("\n", lineEnd));
}

export function redrawPictures(course: Course, assignment: Assignment, write: Write): void {
  const list = path.join(assignment.folder, "pictures.json");
  if (!fs.existsSync(list)) return;
  const pictures = new Map<string, Buffer>();
  for (const [name, flags] of Object.entries(readSettings(list, listSchema))) {
    const file = path.join(assignment.folder, "pictures", name);
    remark(`Drawing ${forUser(file)}`);
    const picture = rendered(assignment, name, flags);
    write(file, picture);
    pictures.set(`${assignment.name}.${name}`, picture);
  }
  for (const lesson of course.lessons)
    attach(path.join(course.folder, "notebooks", lesson), pictures, write);
}
