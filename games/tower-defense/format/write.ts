import type { Game, Use } from "../given/game";
import type { PartDescription } from "../given/parts";
import { entriesOfUse, FILE_VERSION, GAME, ROOT_TAG } from "./description";
import type { Data, Entry } from "./description";
import { textOfValue } from "./values";
import { escapedText } from "./xml";

export function wrapped(tag: string, lines: string[], attributes: string = ""): string[] {
  return [`<${tag}${attributes}>`, ...lines.map((line) => `  ${line}`), `</${tag}>`];
}

export function linesOf(entries: Entry[], data: Data, parts: PartDescription[]): string[] {
  return entries.flatMap((entry) => {
    if (entry.is === "group") return wrapped(entry.tag, linesOf(entry.entries, data, parts));
    if (entry.is === "list")
      return (data[entry.key] as Data[]).flatMap((item) =>
        wrapped(entry.tag, linesOf(entry.entries, item, parts)),
      );
    if (entry.is === "value") {
      const text = textOfValue(entry.field, data[entry.key]);
      return text === "" && entry.field.isOptional
        ? []
        : [`<${entry.tag}>${escapedText(text)}</${entry.tag}>`];
    }
    const use = data[entry.key] as Use | undefined;
    if (!use) return [];
    const parameters = linesOf(entriesOfUse(entry.kind, use, parts), use.parameters, parts);
    const lines = [
      `<Type>${escapedText(use.type)}</Type>`,
      ...(parameters.length > 0 ? wrapped("Parameters", parameters) : []),
    ];
    return entry.tag ? wrapped(entry.tag, lines) : lines;
  });
}

export function writeGame(game: Game, parts: PartDescription[]): string {
  const body = wrapped(
    ROOT_TAG,
    linesOf(GAME, game as unknown as Data, parts),
    ` version="${FILE_VERSION}"`,
  );
  return `${['<?xml version="1.0" encoding="UTF-8"?>', ...body].join("\n")}\n`;
}
