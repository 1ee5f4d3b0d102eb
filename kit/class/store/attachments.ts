// What a student hands in for people to read or play: their game, its art, and documents that are not Markdown.
import fs from "node:fs";
import path from "node:path";
import { InputError, listed, messageOf, shortened } from "../../../grader/base";
import { inBase64, picture } from "../../../grader/canvas";
import type { Assignment, FoundFile, Graded } from "../../../grader";
import {
  folderOf,
  hasEnding,
  inMegabytes,
  isInside,
  LIMITS,
  plainName,
  withoutKit,
} from "../../../grader";
import type { Grader } from "../../../grader/node";
import { contentsOfParts, forUser } from "../../../grader/node";
import { Arguments } from "../../common/command";
import { shellOf } from "../../game-host/shells";
import { isMedia } from "../../game-host/web-page/own-media";
import type { Upload } from "../download/upload";
import { hashOf } from "./hashes";
import { addedMedia } from "./page-media";
import type { OwnGame, OwnWork, StudentRecord } from "./record-format";
import { fileNameFor } from "./results-folder";
import type { ResultsFolder } from "./results-folder";

const ART = /\.(png|jpe?g|gif|webp|mp3|wav|ogg|m4a)$/i;
const PROSE = /\.(pdf|docx?|odt|rtf|txt|md|pages)$/i;
const PICTURE_WIDTH = 360;

/** Where a student's files of this kind lie in the results. */
export function ownFile(id: string, name: string): string {
  return `files/${fileNameFor(id)}/${name}`;
}

export function isAttachment({ attachments }: Assignment, file: string): boolean {
  return hasEnding(plainName(file), ...attachments);
}

/** Such as review.pdf for review.md. */
export function standsFor(document: string, file: string): boolean {
  return (
    PROSE.test(file) &&
    path.posix.basename(file).toLowerCase().includes(path.parse(document).name.toLowerCase())
  );
}

function asksForFiles({ attachments, documents }: Assignment): boolean {
  return attachments.length + documents.length > 0;
}

/** By names that are safe on every system. Art keeps its place beside the attachment that may name it. */
async function filesIn(
  { sendings }: Upload,
  assignment: Assignment,
): Promise<Map<string, FoundFile>> {
  const isWanted = (file: string): boolean =>
    isAttachment(assignment, file) ||
    assignment.documents.some((document) => standsFor(document, file));
  const isOfPage = (file: string): boolean => assignment.project.hasPages === true && isMedia(file);
  const found = new Map<string, FoundFile>();
  for (const { parts } of sendings.toReversed()) {
    const contents = await contentsOfParts(
      parts,
      "The hand-in",
      (file) => isWanted(file) || ART.test(file) || isOfPage(file),
    ).catch(() => undefined);
    const extras = contents ? withoutKit({ ...contents, files: contents.extras ?? [] }) : [];
    const home = folderOf(extras.find((file) => isAttachment(assignment, file.path))?.path ?? "");
    const placed = (file: FoundFile): FoundFile => ({
      ...file,
      path:
        !isWanted(file.path) && isInside(file.path, home)
          ? path.posix.relative(`/${home}`, `/${file.path}`)
          : path.posix.basename(file.path),
    });
    const asked = extras.filter((each) => isWanted(each.path) || assignment.attachments.length > 0);
    const ofPage = contents ? addedMedia(contents, extras, assignment) : [];
    for (const file of [...asked.map(placed), ...ofPage]) {
      const name = file.path;
      const isRead = /\.md$/i.test(name) && Number(file.bytes?.length) <= LIMITS.sourceBytes;
      const safe = name
        .replace(
          /[<>:"|?*\\\0-\x1f]|[. ](?=\/)|(?<=^|\/)(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi,
          "_",
        )
        .replace(/[^/]*([^/]{60})/g, "$1");
      // The latest upload's files come last, and so are the ones that count.
      found.delete(safe);
      if (!isRead) found.set(safe, file);
    }
  }
  return found;
}

/** The same for the same files, in whatever order they were sent. */
function contentsHash(files: Map<string, Pick<FoundFile, "bytes">>): string {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return hashOf(
    ...sorted.flatMap(([name, { bytes }]) => (bytes ? [name, Buffer.from(bytes)] : [])),
  );
}

export async function holdSameOwnWork(
  a: Upload,
  b: Upload,
  assignment: Assignment,
): Promise<boolean> {
  if (!asksForFiles(assignment) && !assignment.project.hasPages) return true;
  return contentsHash(await filesIn(a, assignment)) === contentsHash(await filesIn(b, assignment));
}

/** The earlier files that a resend does not replace. A new game or document replaces the old, whatever its name. */
function carriedOver(earlier: string[], resent: string[], assignment: Assignment): string[] {
  const roleOf = (name: string): string =>
    isAttachment(assignment, name)
      ? "attachment"
      : (assignment.documents.find((document) => standsFor(document, name)) ?? `art ${name}`);
  const roles = new Set(resent.map(roleOf));
  return earlier.filter((name) => !roles.has(roleOf(name)));
}

export function gameArguments(
  assignment: Assignment,
  file: string,
  switches: string[] = [],
): Arguments {
  return new Arguments([assignment.name, file], new Map(switches.map((name) => [name, ""])));
}

async function gameIn(
  place: string,
  file: string,
  result: Graded,
  assignment: Assignment,
  grader: Grader,
): Promise<OwnGame> {
  try {
    const compiled = await grader.compile({ assignment, files: result.files ?? [], notes: [] });
    const { picture: frame, ...told } =
      (await shellOf(assignment.name).review?.(compiled, gameArguments(assignment, place))) ?? {};
    const png =
      frame &&
      inBase64(picture(frame, { scale: PICTURE_WIDTH / frame[0].width, paper: "#ffffff" }));
    return { file, ...told, png };
  } catch (error) {
    const problem = messageOf(error).replaceAll(forUser(place), file);
    return {
      file,
      problem: shortened(
        error instanceof InputError ? problem : `It could not be opened: ${problem}`,
        1000,
      ),
    };
  }
}

/** Keeps these files in the results, and has the game's shell look at each game. */
export async function ownWorkOf(
  { student, result, ownWork: before, handInHash, assignmentHash }: StudentRecord,
  upload: Upload | undefined,
  assignment: Assignment,
  results: ResultsFolder,
  grader: Grader,
): Promise<OwnWork | undefined> {
  if (result.status !== "graded" || !(asksForFiles(assignment) || assignment.project.hasPages))
    return undefined;
  if (!upload || results.isDry) return before;
  const earlier = new Map(
    (before?.files ?? [])
      .map((name) => [name, results.path(ownFile(student.id, name))] as const)
      .filter(([, file]) => fs.existsSync(file))
      .map(([name, file]) => [name, { bytes: fs.readFileSync(file) }]),
  );
  const resent = await filesIn(upload, assignment);
  const carried = carriedOver([...earlier.keys()], [...resent.keys()], assignment);
  const found = new Map<string, Pick<FoundFile, "bytes">>([
    ...[...earlier].filter(([name]) => carried.includes(name)),
    ...resent,
  ]);
  if (found.size === 0 && !asksForFiles(assignment)) return undefined;
  const kept = [...found].flatMap(([name, { bytes }]) =>
    bytes ? [[name, Buffer.from(bytes)] as const] : [],
  );
  const files = kept.map(([name]) => name);
  for (const name of before?.files ?? [])
    if (!files.includes(name)) results.remove(ownFile(student.id, name));
  for (const [name, bytes] of kept) results.write(ownFile(student.id, name), bytes);
  // Marks name the work by this hash, so the same files in another order must keep it.
  const isSame = before && earlier.size > 0 && contentsHash(earlier) === contentsHash(found);
  const hash = isSame ? before.hash : hashOf(...kept.flat());
  const basis = hashOf(hash, String(handInHash), assignmentHash);
  if (before?.basis === basis) return { ...before, carried };
  const games: OwnGame[] = [];
  for (const name of shellOf(assignment.name).review
    ? files.filter((each) => isAttachment(assignment, each)).reverse()
    : [])
    games.push(
      await gameIn(results.path(ownFile(student.id, name)), name, result, assignment, grader),
    );
  const tooLarge = [...found.keys()].filter((name) => !files.includes(name));
  // One that loads is more likely the one that is meant.
  return {
    hash,
    basis,
    files,
    tooLarge,
    carried,
    games: games.sort((a, b) => Number("problem" in a) - Number("problem" in b)),
  };
}

/** What is missing or broken, as sentences for the instructor. */
export function concernsAboutOwnWork(
  { result, ownWork }: StudentRecord,
  assignment: Assignment,
): string[] {
  if (result.status !== "graded") return [];
  const { files = [], tooLarge = [], games = [] } = ownWork ?? {};
  const [game] = games as (OwnGame | undefined)[];
  const documents = assignment.documents.flatMap((document) => {
    const text = result.files?.find(({ name }) => name === document)?.text;
    const isBlank = assignment.starter.some(
      (stub) => stub.name === document && stub.text.trim() === text?.trim(),
    );
    if (text?.trim() && !isBlank) return [];
    const other = files.find((name) => standsFor(document, name));
    if (other) return [`${other} is used in place of ${document}; open it from the marking page.`];
    return [`${document} is ${text === undefined ? "missing" : "not filled in"}.`];
  });
  const lacksAttachment =
    ownWork &&
    assignment.attachments.length > 0 &&
    !files.some((name) => isAttachment(assignment, name));
  return [
    lacksAttachment &&
      `There is no ${listed(assignment.attachments, "or")} file, so ${shellOf(assignment.name).review ? "no game" : "nothing attached"}.`,
    game?.problem && `The game does not load: ${shortened(game.problem.split("\n")[0], 200)}`,
    game?.concern && `The game ${game.file}: ${game.concern}`,
    games.length > 1 && `Of ${games.length} game files, ${game?.file} is shown first.`,
    tooLarge.length > 0 &&
      `${listed(tooLarge)} would take the attachments past ${inMegabytes(LIMITS.extraBytes)}, so look in the hand-in.`,
    ...documents,
  ].filter((concern) => typeof concern === "string");
}
