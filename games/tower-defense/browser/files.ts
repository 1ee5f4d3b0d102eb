// Games, images and sounds, to and from the user's disk.
import { decodeText, doubtAbout, textFormOf } from "bullseye-kit/basics";
import type { TextForm } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import { addKeys } from "../format/keys";
import { readGame } from "../format/read";
import type { Reading } from "../format/read";
import type { Part } from "../given";
import type { GameBundle } from "../shell-settings";
import { artFor, withArt } from "./art-files";
import type { Art } from "./art-files";
import { missingArt } from "./problems";

export interface Opened extends Reading {
  fileName: string;
  source: string;
  form?: TextForm;
  /** What came with it of the art that it names. */
  art?: Art;
  isExample?: boolean;
  /** The id of the file, if it is the one that `play` was given. */
  place?: string;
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

export function openBundle(
  { fileName, xml, form, assets, isExample }: GameBundle,
  parts: Part[],
): Opened {
  const { game, problems, lineOf } = readGame(xml, parts);
  const isRefused = problems.some(({ severity }) => severity === "error");
  const opened = { fileName, source: xml, form, isExample, isRefused, problems };
  if (!game || !lineOf) return opened;
  const art = artFor(game, assets);
  const missing = missingArt(withArt(game, art), parts).map((problem) => ({
    ...problem,
    line: lineOf(problem.address),
  }));
  return { ...opened, art, game: addKeys(game), problems: [...problems, ...missing] };
}

const isArt = ({ type }: File): boolean => /^(image|audio|video)\//.test(type);

async function artIn(files: File[]): Promise<Art> {
  const read = async (file: File): Promise<[string, string]> => [file.name, await dataUrlOf(file)];
  return Object.fromEntries(await Promise.all(files.filter(isArt).map(read)));
}

async function openFiles(files: File[], parts: Part[]): Promise<Opened> {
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
      "This is not a game, and no game here names it. Choose a game's .xml file, with its images and sounds if it has any.",
    );
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const decoded = decodeText(bytes);
    const opened = openBundle(
      {
        fileName: file.name,
        xml: decoded.text,
        form: textFormOf(bytes),
        assets: await artIn(files),
      },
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

/** @param onArt gets images and sounds that came without a game, and says whether it had a use for them */
export function pickGame(
  parts: Part[],
  onOpen: (opened: Opened) => void,
  onArt: (art: Art) => boolean,
): void {
  pickFiles(".xml,image/*,audio/*", true, async (files) => {
    if (files.every(isArt) && (await artIn(files).then(onArt, () => false))) return;
    onOpen(await openFiles(files, parts));
  });
}
