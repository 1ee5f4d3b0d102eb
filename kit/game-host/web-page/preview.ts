// A student's web page as one self-contained file, which is shown wherever a game would be.
import { lookup as mediaTypeOf } from "mrmime";
import { host, isHtml, isOfTests, LIMITS } from "../../../grader";
import type { Assignment, CompiledHandIn, Module, SourceFile } from "../../../grader";
import { InputError, kitFile, pathOf, readText } from "../../../grader/base";
import { awaitedAmong } from "../../../grader/modules";
import { scriptTag } from "../../../grader/report";
import { DOM_FOLDER } from "../../../grader/sandbox";
import { ownLines } from "../../common/own-lines";
import type { GameShell } from "../game-shell";
import { withCountedLoops } from "../page/counted-loops";
import { usedMedia } from "./own-media";
import { partsOf } from "./parts";
import type { Part, Site } from "./parts";
import { PREVIEW } from "./protocol";
import type { PreviewFacts, Stretch } from "./protocol";

/** Nothing is fetched and no form is sent. Beginners' calculators use `eval`. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:; form-action 'none'; base-uri 'none'";

const BYTES_AT_ONCE = 8192;

function inBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE)));
  return btoa(pieces.join(""));
}

/** The student's own take the place of the starter's. */
function mediaOf(
  { assignment: { course, name, project }, media: own = {} }: CompiledHandIn,
  page: SourceFile[],
): Record<string, string> {
  const media: Record<string, string> = {};
  let room = LIMITS.previewMediaBytes;
  for (const file of usedMedia([...Object.keys(own), ...project.files], page)) {
    const bytes = own[file] ?? host().files.read(pathOf(course, "starter", name, file));
    if (bytes.length > room) continue;
    room -= bytes.length;
    media[file] = `data:${mediaTypeOf(file) ?? ""};base64,${inBase64(bytes)}`;
  }
  return media;
}

/** The uppermost index.html, or else the uppermost page. */
function entryAmong(files: string[], { project }: Assignment): string | undefined {
  const rank = (file: string): number =>
    file.split("/").length + (/(^|\/)index\.\w+$/.test(file) ? 0 : 100);
  const pages = files.filter(
    (file) => isHtml(file) && !file.startsWith("../") && !isOfTests(project, file),
  );
  return pages.sort((a, b) => rank(a) - rank(b)).at(0);
}

function modulePart({ name, imports, code, map }: Module): Part {
  const facts = `imports: ${JSON.stringify(imports)}, run(exports, require, module) {`;
  const text = scriptTag(
    `${PREVIEW}.modules[${JSON.stringify(name)}] = { ${facts}${map ? withCountedLoops(code) : code}\n} };`,
  );
  return { text: `${text}\n`, file: map && name, line: ownLines(map) };
}

function previewOf(compiled: CompiledHandIn): string {
  const { assignment, translation } = compiled;
  const { modules, pageFiles = [] } = translation;
  const texts = new Map(
    [...assignment.starter, ...pageFiles].map(({ name, text }) => [name, text]),
  );
  const entry = entryAmong([...texts.keys()], assignment);
  if (entry === undefined) throw new InputError(`${assignment.name} has no HTML file to show.`);
  const media = mediaOf(compiled, [
    ...[...texts].map(([name, text]) => ({ name, text })),
    ...modules.flatMap(({ name, map, code }) => (map ? { name, text: code } : [])),
  ]);
  const site: Site = { entry, texts, modules, media, notices: [] };
  const own = partsOf(site);
  const needsModules = own.some(({ text }) => text.includes(PREVIEW));
  const parts = [...(needsModules ? modules.map(modulePart) : []), ...own];
  const runtime = scriptTag(readText(kitFile(`${DOM_FOLDER}/preview.js`)));
  const stretches: Stretch[] = [];
  let start = runtime.split("\n").length;
  for (const { text, file = "", line = 0 } of parts) {
    stretches.push({ start, file, line });
    start += text.split("\n").length - 1;
  }
  const facts: PreviewFacts = {
    entry,
    stretches,
    media,
    awaited: awaitedAmong(modules),
    notices: site.notices,
  };
  return [
    `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    scriptTag(`var ${PREVIEW} = ${JSON.stringify(facts)};`),
    runtime,
    ...parts.map(({ text }) => text),
  ].join("");
}

/** @returns undefined unless the assignment is a web page with HTML of its own */
export function previewFor(assignment: Assignment): GameShell["browser"] {
  if (!assignment.project.hasPages || !entryAmong(assignment.project.files, assignment))
    return undefined;
  return {
    width: 900,
    height: 400,
    isWebPage: true,
    page: (compiled) => Promise.resolve(previewOf(compiled)),
  };
}
