// What a hand-in needs beside its code, and does not have yet.
import { withoutSpaces } from "../base/words";
import type { Assignment } from "../course/assignment";
import type { HandIn } from "../intake/hand-in";
import { hasEnding, isDocumentName } from "../intake/names";

export type MissingPart =
  { kind: "attachment"; ending: string } | { kind: "document"; name: string };

/** @param allNames those of the files in its folder. Without them, only the attachments that the grader reads can be missed. */
export function missingParts(
  { assignment, files, tooLarge = [] }: Pick<HandIn, "assignment" | "files" | "tooLarge">,
  allNames?: string[],
): MissingPart[] {
  const names = allNames ?? [...files.map(({ name }) => name), ...tooLarge];
  const endings = assignment.attachments
    .filter((ending) => allNames || isDocumentName(`file${ending}`))
    .filter((ending) => !names.some((name) => hasEnding(name, ending)));
  const isWritten = (document: string): boolean => {
    const own = files.find(({ name }) => name === document);
    // One that is too large to read has plainly been written.
    if (!own) return names.includes(document);
    const blank = assignment.starter.find(({ name }) => name === document)?.text ?? "";
    return !["", withoutSpaces(blank)].includes(withoutSpaces(own.text));
  };
  const documents = assignment.documents.filter((name) => !isWritten(name));
  return [
    ...endings.map((ending) => ({ kind: "attachment" as const, ending })),
    ...documents.map((name) => ({ kind: "document" as const, name })),
  ];
}

export function missingPartText(part: MissingPart, { name, given }: Assignment): string {
  if (part.kind === "document") return `Write ${part.name}: it is not filled in yet.`;
  const task = given.includes(name) ? "Make your own game, and save it." : "Add yours.";
  return `There is no ${part.ending} file in your ${name} folder. ${task}`;
}
