// A student's work as a person reads it. The feedback page and the marking page share these.
import { html } from "../../../grader/base";
import type { Content } from "../../../grader/base";
import { noteText } from "../../../grader";
import type { Assignment, Graded, SourceFile } from "../../../grader";
import { heading, listingHtml, picturesHtml } from "../../../grader/report";
import { markdownPassages } from "../../common/markdown";
import type { Remark } from "../../grades/marks";
import { standsFor } from "../../class/store/attachments";
import type { OwnGame, OwnWork } from "../../class/store/record-format";
import { highlighted } from "./highlight";
import { passageAt, remarkCard, remarkHtml } from "./remark-html";

const PICTURE_WIDTH = 300;

function gameHtml(
  { file, title, problem, facts = [], concern, png }: OwnGame,
  button: Content,
): Content {
  if (problem)
    return html`<div class="card broken"><b>${file} does not load.</b><div class="code">${problem}</div></div>`;
  return html`<div class="own-game">${png && picturesHtml([{ png, caption: file, width: PICTURE_WIDTH }])}
    <div><p><b>${title || "Untitled"}</b> loads.</p>${[concern, ...facts].map((fact) => fact && html`<p>${fact}</p>`)}${button}</div></div>`;
}

/** @param buttonFor what stands beside a game that loads */
export function gamesHtml(
  ownWork: OwnWork | undefined,
  expectsGame: boolean,
  buttonFor?: (game: OwnGame) => Content,
): Content {
  if (!ownWork || !expectsGame) return false;
  const games = ownWork.games.map((game) => gameHtml(game, buttonFor?.(game)));
  return html`<section class="games">${heading(false, "The game")}${games.length > 0 ? games : html`<div class="card broken">No game file was handed in.</div>`}</section>`;
}

/** A document in the pieces that a comment can stand under: Markdown's blocks, or else its lines. */
function passagesOf({ name, text }: SourceFile): { line: number; content: Content }[] {
  const resolve = (target: string, isPicture: boolean): string | undefined =>
    !isPicture && /^https?:\/\//.test(target) ? target : undefined;
  if (name.endsWith(".md")) return markdownPassages(text, { isTrusted: false, resolve });
  return text
    .trimEnd()
    .split("\n")
    .map((line, index) => ({
      line: index + 1,
      content: html`<div class="code">${line || " "}</div>`,
    }));
}

function proseHtml(document: SourceFile, remarks: Remark[]): Content {
  const passages = passagesOf(document);
  const own = remarks.filter(({ file }) => file === document.name);
  return passages.map((passage) => {
    const under = own.filter(({ line }) => passageAt(passages, line) === passage);
    return html`<div class="passage" data-line="${passage.line}">${passage.content}</div>${under.map(remarkCard)}`;
  });
}

interface DocumentExtras {
  /** Shows a file that only the instructor can open. */
  linkTo?(name: string): Content;
  remarks?: Remark[];
}

/** No HTML of the student's is live, and no picture is fetched. */
export function documentsHtml(
  { documents, starter }: Assignment,
  { files = [] }: Graded,
  ownWork?: OwnWork,
  { linkTo, remarks = [] }: DocumentExtras = {},
): Content {
  return documents.map((document) => {
    const written = files.find(
      ({ name, text }) =>
        name === document &&
        text.trim() &&
        starter.every((stub) => stub.text.trim() !== text.trim()),
    );
    const others = ownWork?.files.filter((name) => standsFor(document, name)) ?? [];
    return html`<section class="document" data-file="${document}">${heading(false, document)}<div class="prose">${written && proseHtml(written, remarks)}</div>
      ${others.map((name) => html`<p>Handed in as ${linkTo?.(name) ?? name}.</p>`)}
      ${!written && others.length === 0 && html`<div class="card broken">It is missing, or not filled in.</div>`}</section>`;
  });
}

export function codeHtml(
  { documents }: Assignment,
  { files = [], compileErrors, style }: Graded,
  remarks: Remark[] = [],
): Content {
  const notes = [
    ...(compileErrors.length > 0 ? compileErrors : style.findings),
    ...remarks.map((remark) => ({ ...remark, message: remarkHtml(remark), className: "remark" })),
  ];
  return files
    .filter(({ name }) => !documents.includes(name))
    .map((file) => listingHtml(file, notes, highlighted));
}

/** The grader's notes, but for those that the documents' own sections say better. */
export function withoutFiles(result: Graded): Graded {
  const noteFacts = result.noteFacts.filter(
    ({ kind }) => kind !== "blank-document" && kind !== "large-document",
  );
  return { ...result, noteFacts, notes: noteFacts.map(noteText), files: undefined };
}
