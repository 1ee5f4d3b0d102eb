// Games, images and sounds, to and from the user's disk.
import { decodeText, doubtAbout } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import { mediaIn } from "../format/description";
import { addKeys } from "../format/keys";
import { readGame } from "../format/read";
import type { Reading } from "../format/read";
import type { Part } from "../given";
import type { GameBundle } from "../shell-settings";
import { setAt } from "./authoring/history";
import { missingArt } from "./problems";

export interface Opened extends Reading {
  fileName: string;
  source: string;
  isExample?: boolean;
  /** Whether it has errors. */
  isRefused: boolean;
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
export function openBundle(
  { fileName, xml, assets, isExample }: GameBundle,
  parts: Part[],
): Opened {
  const { game, problems, lineOf } = readGame(xml, parts);
  const isRefused = problems.some(({ severity }) => severity === "error");
  const opened = { fileName, source: xml, isExample, isRefused, problems };
  if (!game || !lineOf) return opened;
  // A picker gives files without their folders.
  const bare = (name: string): string => name.replace(/^.*[/\\]/, "").toLowerCase();
  for (const { address, name } of mediaIn(game, parts).filter(
    (each) => !/^(data|art|tune):/.test(each.name),
  )) {
    const found = Object.hasOwn(assets, name)
      ? name
      : Object.keys(assets).find((candidate) => bare(candidate) === bare(name));
    if (found !== undefined) setAt(game, address, assets[found]);
  }
  const missing = missingArt(game, parts).map((problem) => ({
    ...problem,
    line: lineOf(problem.address),
  }));
  return { ...opened, game: addKeys(game), problems: [...problems, ...missing] };
}

async function openFiles(files: File[], parts: Part[]): Promise<Opened> {
  const isArt = ({ type }: File): boolean => /^(image|audio|video)\//.test(type);
  const file =
    files.find(({ name }) => /\.xml$/i.test(name)) ?? files.find((candidate) => !isArt(candidate));
  const refuse = (message: string): Opened => ({
    fileName: (file ?? files[0]).name,
    source: "",
    isRefused: true,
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
