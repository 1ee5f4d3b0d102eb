import type { Game, Use } from "../given/game";
import type { PartDescription } from "../given/parts";
import { FILE_VERSION, GAME, parameterEntries, partOf, ROOT_TAG } from "./description";
import type { Data, Entry } from "./description";
import { textOfValue } from "./values";
import { escapedText } from "./xml";

function wrapped(tag: string, lines: string[], attributes: string = ""): string[] {
  return [`<${tag}${attributes}>`, ...lines.map((line) => `  ${line}`), `</${tag}>`];
}

function linesOf(entries: Entry[], data: Data, parts: PartDescription[]): string[] {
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
    const part = partOf(entry.kind, use.type, parts);
    const parameters = part ? linesOf(parameterEntries(part), use.parameters, parts) : [];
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
