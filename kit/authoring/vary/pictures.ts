// Draws the pictures that spec/<a>/pictures.json lists, with the same command that users have.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as v from "valibot";
import { InputError, messageOf, readSettings, readText, text } from "../../../grader/base";
import type { Assignment, Course } from "../../../grader";
import { forUser, inPackage, readBytes } from "../../../grader/node";
import { remark } from "../../common/output";
import type { Write } from "./all-or-nothing";

interface Notebook {
  cells: { source: string | string[]; attachments?: Record<string, object> }[];
}

const PRINTS_FILE = "drawn.json";

const listSchema = v.record(
  v.pipe(v.string(), v.regex(/^[\w-]+\.(png|gif)$/, "the name of a .png or .gif file")),
  text,
  "an object with the flags of render for each picture",
);

const printsSchema = v.record(v.string(), text, "an object with a fingerprint for each picture");

function fingerprint(picture: Buffer): string {
  return createHash("sha256").update(picture).digest("hex").slice(0, 16);
}

function pictureFile({ folder }: Assignment, name: string): string {
  return path.join(folder, "pictures", name);
}

/** The flags of each picture. */
function listOf({ folder }: Assignment): Record<string, string> {
  const file = path.join(folder, "pictures.json");
  return fs.existsSync(file) ? readSettings(file, listSchema) : {};
}

/** The fingerprint of each picture as it was last drawn, which tells it from an instructor's own. */
function printsOf(assignment: Assignment): Record<string, string> {
  const file = pictureFile(assignment, PRINTS_FILE);
  return fs.existsSync(file) ? readSettings(file, printsSchema) : {};
}

/** The files of those that someone has changed since they were drawn. */
export function editedPictures(assignment: Assignment): string[] {
  const prints = printsOf(assignment);
  return Object.keys(listOf(assignment)).flatMap((name) => {
    const file = pictureFile(assignment, name);
    const isKnown = name in prints && fs.existsSync(file);
    return isKnown && fingerprint(readBytes(file)) !== prints[name] ? [file] : [];
  });
}

function rendered({ name, course }: Assignment, picture: string, flags: string): Buffer {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-"));
  const out = path.join(folder, picture);
  const args = ["render", name, ...(flags.match(/\S+/g) ?? []), "--out", out];
  const env = {
    ...process.env,
    BULLSEYE_COURSE: course,
    // Every installation has this one, so a picture does not depend on who draws it.
    BULLSEYE_RENDERER: "@napi-rs/canvas",
    // Without npm's trace, paths among the flags start from the course, wherever the user stands.
    npm_lifecycle_event: undefined,
  };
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

/** @param spared the files of pictures to leave as they are */
export function redrawPictures(
  course: Course,
  assignment: Assignment,
  write: Write,
  spared: string[] = [],
): void {
  const prints = printsOf(assignment);
  const pictures = new Map<string, Buffer>();
  for (const [name, flags] of Object.entries(listOf(assignment))) {
    const file = pictureFile(assignment, name);
    if (spared.includes(file)) continue;
    remark(`Drawing ${forUser(file)}`);
    const picture = rendered(assignment, name, flags);
    write(file, picture);
    prints[name] = fingerprint(picture);
    pictures.set(`${assignment.name}.${name}`, picture);
  }
  if (pictures.size === 0) return;
  write(pictureFile(assignment, PRINTS_FILE), `${JSON.stringify(prints, null, 2)}\n`);
  for (const lesson of course.lessons)
    attach(path.join(course.folder, "notebooks", lesson), pictures, write);
}
