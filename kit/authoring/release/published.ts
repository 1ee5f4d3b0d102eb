// The rule for what students get of a course. Whatever it does not name, or reach by an import or a link, stays behind.
import path from "node:path";
import ts from "typescript";
import { cellTexts, InputError, listed } from "../../../grader/base";
import { eachNode, parse } from "../../../grader/compile";
import {
  everyFileOf,
  runsAmong,
  isHiddenSpec,
  isInside,
  isProject,
  isRun,
  isTestOfSpec,
  requiredFiles,
} from "../../../grader";
import type { Assignment } from "../../../grader";
import { filesUnder } from "../../../grader/node";
import { filesBelow, isHidden, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { linkTargets } from "../../common/links";
import { privateFiles } from "./private-files";

const OF_SPEC = /^(handout\.md|(assignment|eslint-rules|measured|parameters|rubric|style)\.json)$/;
const CHECKS = /^checks\/.*\.(spec|test)\.ts$/;
const OF_GAME =
  /^((style|first-release)\.json|shell\.ts|given\/.*\.ts|browser\/(main\.ts|style\.css)|lessons\/(index\.ts|api\.d\.ts))$/;

/** Words with which people mark what is not for students, and the usual slips in the first. */
const SECRET_WORDS =
  /hid+e+n+|hidd?n|hide|secret|privat|instructor|teacher|staff|grading|solution|solved|answer(s|.?key)/gi;

/** @param subjects names in which such a word means something else, as in "secret-handshake" */
export function soundsSecret(name: string, subjects: string[]): boolean {
  const subject = subjects.join(" ").toLowerCase();
  return (name.match(SECRET_WORDS) ?? []).some((word) => !subject.includes(word.toLowerCase()));
}

function isTestOrCheck(name: string): boolean {
  return CHECKS.test(name) || isTestOfSpec(name) || isRun(name);
}

function isListed({ publish }: Assignment, name: string): boolean {
  return publish.some((entry) => isInside(name, path.posix.join(".", entry).replace(/\/$/, "")));
}

/** @param names the files of the assignment's spec */
function assertPlainTests(assignment: Assignment, names: string[]): void {
  const subjects = [assignment.name, ...requiredFiles(assignment)];
  const unclear = names
    .filter((name) => isTestOrCheck(name) && !isHiddenSpec(name) && !isListed(assignment, name))
    // What is typed into a program is often called its answers.
    .filter((name) => soundsSecret(name, isRun(name) ? [...subjects, "answers"] : subjects));
  if (unclear.length === 0) return;
  const files = listed(unclear.map((name) => `spec/${assignment.name}/${name}`));
  const ending = isRun(unclear[0]) ? "in" : unclear[0].split(".").slice(-2).join(".");
  throw new InputError(
    `Nothing was released: it is not clear whether students may see ${files}. To hide a file, end its name in .hidden.${ending}. To show it, rename it, or list it under "publish" in assignment.json.`,
  );
}

/** A project that was copied in by hand may still hold its solution. */
function assertNothingPrivate(assignment: Assignment, all: FileMap): void {
  const { name, documents } = assignment;
  const starter = filesBelow(all, `starter/${name}`);
  const unclear = [...privateFiles(starter).keys()].filter(
    (file) => !isHidden(file) && !documents.includes(file) && !isListed(assignment, file),
  );
  if (unclear.length === 0) return;
  throw new InputError(
    `Nothing was released: by its name, students should not see ${listed(
      unclear.map((file) => `starter/${name}/${file}`),
      "or",
    )}. Move a solution to solution/${name}/, and a hidden test to spec/${name}/. If students may see a file, list it under "publish" in assignment.json.`,
  );
}

/** The files of a released assignment that go in by their place. */
export function publishedOf(assignment: Assignment, all: FileMap): string[] {
  const below = (parent: string): string[] => [
    ...filesBelow(all, `${parent}/${assignment.name}`).keys(),
  ];
  const spec = below("spec");
  assertPlainTests(assignment, spec);
  if (isProject(assignment)) assertNothingPrivate(assignment, all);
  const absent = assignment.publish.find(
    (entry) =>
      ![...spec, ...below("starter")].some((name) =>
        isListed({ ...assignment, publish: [entry] }, name),
      ),
  );
  if (absent !== undefined)
    throw new InputError(
      `spec/${assignment.name}/assignment.json has "${absent}" under "publish", and the spec has no such file or folder.`,
    );
  const ofRuns = assignment.program === undefined ? [] : runsAmong(spec).flatMap(everyFileOf);
  const isOfSpec = (name: string): boolean =>
    OF_SPEC.test(name) ||
    ofRuns.includes(name) ||
    isTestOrCheck(name.replace(/__snapshots__\/(.*)\.snap$/, "$1")) ||
    isListed(assignment, name);
  return Object.entries({
    starter: below("starter"),
    spec: spec.filter(isOfSpec),
    games: below("games").filter((name) => OF_GAME.test(name)),
  }).flatMap(([parent, names]) => names.map((name) => `${parent}/${assignment.name}/${name}`));
}

/** All the files of hidden runs. Not every one says so in its name: X.hidden.in may have X.out. */
export function filesOfHiddenRuns({ name, folder }: Assignment): string[] {
  return runsAmong(filesUnder(folder))
    .filter(({ input }) => isHiddenSpec(input))
    .flatMap(everyFileOf)
    .map((file) => `spec/${name}/${file}`);
}

/** The paths that code builds on its own place, as in `path.join(__dirname, "examples")`. */
function pathsFromDirname(file: string, code: string): string[] {
  const paths: string[] = [];
  if (!code.includes("__dirname")) return paths;
  eachNode(parse(file, code), (node) => {
    if (!ts.isIdentifier(node) || node.text !== "__dirname") return;
    const { parent } = node;
    if (ts.isTemplateSpan(parent)) paths.push(parent.literal.text);
    const rest = ts.isBinaryExpression(parent) ? [parent.right] : [];
    const parts = ts.isCallExpression(parent) ? parent.arguments.slice(1) : rest;
    const known = parts.filter((_part, at) => parts.slice(0, at + 1).every(ts.isStringLiteralLike));
    paths.push(known.map((part) => (part as ts.StringLiteral).text).join("/"));
  });
  // The folder itself would be everything in it.
  return paths.filter((each) => /[^./]/.test(each));
}

/** The files that a page links to, or that code reads from beside itself. */
export function filesNamedBy(file: string, all: FileMap): string[] {
  if (!/\.(md|ipynb|css|[cm]?[jt]s|tsx)$/.test(file)) return [];
  const text = textIn(all, file);
  const folder = path.posix.dirname(file);
  const isCode = /\.([cm]?[jt]s|tsx)$/.test(file);
  const prose = file.endsWith(".ipynb") ? cellTexts(text, "markdown").join("\n") : text;
  const targets = isCode ? pathsFromDirname(file, text) : linkTargets(prose);
  const places = targets.map((target) => path.posix.join(folder, target).replace(/\/$/, ""));
  const isMeant = (other: string, place: string): boolean =>
    isCode ? isInside(other, place) : [other, encodeURI(other)].includes(place);
  return [...all.keys()].filter((other) => places.some((place) => isMeant(other, place)));
}
