// How a page saves to the file that `play` was given. opened-file.ts is the server's side.
import type { OpenedFile, SaveRequest, ServedFile } from "./bridge";

const served = (globalThis as { bullseyeFile?: ServedFile }).bullseyeFile;

/** Absent unless the page was opened from the command line with a game file. */
export function openedFile(): OpenedFile | undefined {
  return served;
}

/** @returns where it went, as a sentence */
export async function saveOpenedFile(request: SaveRequest): Promise<string> {
  const response = await fetch("/save", {
    method: "POST",
    headers: { authorization: `Bearer ${served?.token}` },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error(
      "The play command has stopped. Run it again, and reload this page. Your draft is kept.",
    );
  });
  const said = await response.text();
  if (!response.ok) throw new Error(said);
  return said;
}
