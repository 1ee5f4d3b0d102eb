// Games, images and sounds, to and from the user's disk.
import { decodeText, doubtAbout } from "bullseye-kit/basics";
import { element, saveFile } from "bullseye-kit/game-page";
import { GAME, placesIn } from "../format/description";
import type { Data } from "../format/description";
import { readGame } from "../format/read";
import type { Reading } from "../format/read";
import { writeGame } from "../format/write";
import type { Game, Part } from "../given";
import type { GameBundle } from "../shell-settings";
import { titleOf } from "./controls";

export interface Opened extends Reading {
  fileName: string;
}

export function pickFiles(
  accept: string,
  multiple: boolean,
  onPick: (files: File[]) => Promise<void>,
): void {
  const input = element("input", {
    type: "file",
    accept,
    multiple,
    onchange: () => input.files?.length && void onPick(Array.from(input.files)),
  });
  input.click();
}

export function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The art goes into the game itself, so that a draft or a saved file needs nothing beside it. */
export function openBundle({ fileName, xml, assets }: GameBundle, parts: Part[]): Opened {
  const { game, problems } = readGame(xml, parts);
  // A picker gives files without their folders.
  const bare = (name: string): string => name.replace(/^.*[/\\]/, "").toLowerCase();
  for (const { entry, data } of game ? placesIn(GAME, game as unknown as Data, parts) : []) {
    if (entry.is !== "value" || (entry.field.kind !== "image" && entry.field.kind !== "sound"))
      continue;
    const name = String(data[entry.key]);
    if (/^(data:|art:|tune:|$)/.test(name)) continue;
    const found = Object.hasOwn(assets, name)
      ? name
      : Object.keys(assets).find((candidate) => bare(candidate) === bare(name));
    if (found !== undefined) data[entry.key] = assets[found];
  }
  return { fileName, game, problems };
}

async function openFiles(files: File[], parts: Part[]): Promise<Opened> {
  const isArt = ({ type }: File): boolean => /^(image|audio|video)\//.test(type);
  const file =
    files.find(({ name }) => /\.xml$/i.test(name)) ?? files.find((candidate) => !isArt(candidate));
  const refuse = (message: string): Opened => ({
    fileName: (file ?? files[0]).name,
    problems: [{ severity: "error", line: 1, message }],
  });
  if (!file)
    return refuse(
      "This is not a game. Choose a game's .xml file, with its images and sounds if it has any.",
    );
  try {
    const assets = await Promise.all(
      files
        .filter(isArt)
        .map(async (art): Promise<[string, string]> => [art.name, await dataUrlOf(art)]),
    );
    const decoded = decodeText(new Uint8Array(await file.arrayBuffer()));
    const opened = openBundle(
      { fileName: file.name, xml: decoded.text, assets: Object.fromEntries(assets) },
      parts,
    );
    const doubts = doubtAbout("The file", decoded).map((message) => ({
      severity: "warning" as const,
      line: 1,
      message,
    }));
    return { ...opened, problems: [...doubts, ...opened.problems] };
  } catch (error) {
    return refuse(`The file could not be read. ${String(error)}`);
  }
}

export function pickGame(parts: Part[], onOpen: (opened: Opened) => void): void {
  pickFiles(".xml,image/*,audio/*", true, async (files) => onOpen(await openFiles(files, parts)));
}

/** @returns where it went, as a sentence */
export function saveGame(game: Game, parts: Part[]): Promise<string> {
  const download = `${
    titleOf(game)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "game"
  }.xml`;
  return saveFile(download, writeGame(game, parts));
}
