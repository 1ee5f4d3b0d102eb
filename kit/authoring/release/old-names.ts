// aliases/ serves the first release, and so names the bundled course. An edition keeps only what concerns its own files.
import path from "node:path";
import {
  ALIASES_FOLDER,
  RELEASED_EDITION_RECORD,
  RELEASED_WORK_RECORD,
} from "../../../aliases/places";
import { textIn } from "../../common/file-map";
import type { Edition } from "../../common/file-map";

function trimExports(edition: Edition, file: string): void {
  const leadsNowhere = (line: string): boolean => {
    const [, target] = /^export .* from "(.*\/games\/.*)";$/.exec(line) ?? [];
    if (!target) return false;
    const stem = path.posix.join(path.posix.dirname(file), target);
    return ![".ts", ".d.ts", "/index.ts"].some((ending) => edition.has(stem + ending));
  };
  const lines = textIn(edition, file).split("\n");
  const text = lines.filter((line) => !leadsNowhere(line)).join("\n");
  if (text.trim() === "") edition.delete(file);
  else edition.set(file, Buffer.from(text));
}

function trimWorkRecord(edition: Edition): void {
  const record = JSON.parse(textIn(edition, RELEASED_WORK_RECORD)) as { files: object };
  const kept = Object.entries(record.files).filter(
    ([name]) => edition.has(`starter/${name}`) || edition.has(`notebooks/${name}`),
  );
  const text = JSON.stringify({ ...record, files: Object.fromEntries(kept) });
  edition.set(RELEASED_WORK_RECORD, Buffer.from(`${text}\n`));
}

export function trimOldNames(edition: Edition): void {
  edition.delete(RELEASED_EDITION_RECORD);
  edition.delete(`${ALIASES_FOLDER}/README.md`);
  trimWorkRecord(edition);
  for (const file of edition.keys())
    if (file.startsWith(`${ALIASES_FOLDER}/`) && file.endsWith(".ts")) trimExports(edition, file);
}
