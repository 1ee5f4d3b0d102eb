// A game file on disk, with the art in its folder.
import path from "node:path";
import { decodeText, doubtAbout, textFormOf } from "bullseye-kit/basics";
import { forUser, InputError, namesIn, readBytes, realPath, sizeOf } from "bullseye-kit/games";
import { lookup as mediaTypeOf } from "mrmime";
import { mediaIn } from "./format/description";
import { readGame } from "./format/read";
import type { Game } from "./given";
import type { PartDescription } from "./given/parts";
import type { GameBundle } from "./shell-settings";
import { isBuiltInArt } from "./view/field";

export interface OpenedGame extends GameBundle {
  game: Game;
  warnings: string[];
  /** Each with its file and line. A game with any can be edited, but not played. */
  errors: string[];
}

const MAX_FILE_BYTES = 50 * 1024 * 1024;
/** What every browser shows or plays. An SVG could carry a script. */
const MEDIA_ENDING = /\.(png|jpe?g|gif|webp|mp3|wav|ogg|m4a)$/i;
const NOT_MEDIA = "is not a png, jpg, gif, webp, mp3, wav, ogg or m4a";

/** The first is the default. */
export function shippedGames(): string[] {
  const folder = path.join(__dirname, "examples");
  return namesIn(folder)
    .filter((name) => name.endsWith(".xml"))
    .reverse()
    .map((name) => path.join(folder, name));
}

/** Never opens anything outside the game's folder, not even through a link. */
function assetIn(folder: string, name: string): string | undefined {
  const type = MEDIA_ENDING.test(name) && mediaTypeOf(name);
  const file = path.resolve(folder, name.replaceAll("\\", "/"));
  if (!type || !realPath(file).startsWith(realPath(folder) + path.sep)) return undefined;
  return Number(sizeOf(file)) <= MAX_FILE_BYTES
    ? `data:${type};base64,${readBytes(file).toString("base64")}`
    : undefined;
}

/** @throws InputError if the file is no game at all */
export function openToEdit(file: string, parts: PartDescription[]): OpenedGame {
  if (Number(sizeOf(file)) > MAX_FILE_BYTES)
    throw new InputError(`${forUser(file)} is larger than 50 MB, which no game file needs.`);
  const bytes = readBytes(file);
  const decoded = decodeText(bytes);
  const xml = decoded.text;
  const { game, problems } = readGame(xml, parts);
  const errors = problems
    .filter(({ severity }) => severity === "error")
    .map(({ line, message }) => `${forUser(file)}, line ${line}: ${message}`);
  if (!game) throw new InputError(errors.join("\n"));
  const warnings = [
    ...doubtAbout(path.basename(file), decoded),
    ...problems.map(({ line, message }) => `Line ${line}: ${message}`),
  ];
  const media = mediaIn(game, parts).map(({ name }) => name);
  const assets: Record<string, string> = {};
  for (const name of new Set(
    media.filter((each) => !/^(data|tune):/.test(each) && !isBuiltInArt(each)),
  )) {
    const asset = assetIn(path.dirname(file), name);
    if (asset) assets[name] = asset;
    else
      warnings.push(
        `${name} ${MEDIA_ENDING.test(name) ? "is not in the game's folder" : NOT_MEDIA}, so the game does without it.`,
      );
  }
  const form = textFormOf(bytes);
  return { fileName: path.basename(file), xml, form, assets, game, warnings, errors };
}

/** @throws InputError with every error of the file, each with its line */
export function openGame(file: string, parts: PartDescription[]): OpenedGame {
  const opened = openToEdit(file, parts);
  if (opened.errors.length > 0) throw new InputError(opened.errors.join("\n"));
  return opened;
}
