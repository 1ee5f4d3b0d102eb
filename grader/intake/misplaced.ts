// A required file is still the starter's, and the answer seems to be in a notebook or in a file of another name or kind.
import path from "path-browserify";
import { decodeText } from "../base/encoding";
import { InputError } from "../base/errors";
import { pathOf, readText } from "../base/files";
import { cellTexts } from "../base/notebook";
import { NOT_STARTED } from "../compile/translation";
import { isProject, requiredFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { bareCode } from "../course/measured";
import { host } from "../host";
import { noteText } from "../notes";
import type { Note } from "../notes";
import type { Contents, FoundFile } from "./contents";
import type { OpenHandIn } from "./hand-in";
import { isMeantAs, plainName } from "./names";
import { holderOf } from "./renamed";

/** A copy of the course, what a compiler made, and the student's own tests. */
const NO_ANSWERS =
  /(^|\/)(starters?|solutions?|spec|dist|build)\/|[.-](test|spec)\.\w+$|\.(map|md|xml)$/i;
const DOCUMENTS = /\.(docx?|odt|rtf|pdf|pages|py|java|cs|cpp|html?)$/i;

/** The cells that the student was given. */
function lessonCells({ course }: Assignment): string[] {
  const folder = pathOf(course, "notebooks");
  const lessons = host()
    .files.namesIn(folder)
    .filter((name) => name.endsWith(".ipynb"));
  return lessons.flatMap((name) => cellTexts(readText(pathOf(folder, name)), "code")).map(bareCode);
}

function declares(code: string, name: string): boolean {
  const word = name.replaceAll("$", "\\$");
  return new RegExp(`\\b(function\\*?|class|const|let|var)\\s+${word}\\b`).test(code);
}

function stubCount(code: string): number {
  return code.split(NOT_STARTED).length - 1;
}

function hasStemOf(required: string, file: string): boolean {
  return isMeantAs(
    path.basename(plainName(file)).split(".")[0] + path.extname(required),
    path.basename(required),
  );
}

function seemsToAnswer(file: FoundFile, required: string, assignment: Assignment): boolean {
  if (!file.bytes) return hasStemOf(required, file.path);
  const { text } = decodeText(file.bytes);
  const stub = assignment.starter.find(({ name }) => name === required)?.text ?? "";
  const isAnswer = (code: string): boolean =>
    bareCode(code) !== "" &&
    assignment.starter.every((each) => bareCode(each.text) !== bareCode(code)) &&
    (stubCount(code) === 0 || stubCount(code) < stubCount(stub));
  const declaresOne = (code: string): boolean =>
    assignment.files[required].some((name) => declares(code, name));
  if (!file.path.toLowerCase().endsWith(".ipynb"))
    return isAnswer(text) && (hasStemOf(required, file.path) || declaresOne(text));
  const cells = cellTexts(text, "code").filter((cell) => isAnswer(cell) && declaresOne(cell));
  const given = cells.length > 0 ? lessonCells(assignment) : [];
  return cells.some((cell) => !given.includes(bareCode(cell)));
}

/**
 * Notes each such file.
 * @param sources the hand-in's source files
 * @throws InputError if nothing else was answered, since the grade would then be a plain 0
 */
export function noteMisplaced(handIn: OpenHandIn, sources: FoundFile[], contents: Contents): void {
  const { assignment, files } = handIn;
  const tasks = requiredFiles(assignment).filter((name) => !assignment.givenFiles.includes(name));
  const isBlank = (name: string): boolean => {
    const [own, stub] = [files, assignment.starter].map((all) =>
      bareCode(all.find((file) => file.name === name)?.text ?? ""),
    );
    return own === "" || own === stub;
  };
  const blanks = tasks.filter(isBlank);
  const isRequired = (file: string): boolean =>
    requiredFiles(assignment).some((name) => isMeantAs(file, name));
  // A project has files of its own with such names, as index.html is beside index.js.
  const isOfProject = (file: string): boolean =>
    isProject(assignment) &&
    assignment.project.files.some((name) => `/${file}`.endsWith(`/${name}`));
  const documents = contents.others.filter((file) => DOCUMENTS.test(file));
  const candidates = [
    ...sources,
    ...(isProject(assignment) ? [] : (contents.otherCode ?? [])),
    ...documents.map((file) => ({ path: file, nesting: 0 })),
  ].filter(
    (file) => !NO_ANSWERS.test(file.path) && !isRequired(file.path) && !isOfProject(file.path),
  );
  for (const name of blanks) {
    const renamed = holderOf(name, assignment, files);
    const holder = candidates.find((file) => seemsToAnswer(file, name, assignment));
    if (!holder) continue;
    const note: Note = renamed
      ? { kind: "renamed", file: name, holder: renamed.name }
      : { kind: "misplaced", file: name, holder: holder.path };
    if (blanks.length === tasks.length) throw new InputError(noteText(note));
    // A renamed file has its note already.
    if (!renamed) handIn.notes.push(note);
  }
}
