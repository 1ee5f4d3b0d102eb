// Reads a game file as it was meant, with a warning for each slip.
import type { Field } from "../given/fields";
import type { Game, Use } from "../given/game";
import type { Kind, PartDescription } from "../given/parts";
import { FILE_VERSION, GAME, parameterEntries, ROOT_TAG, sameName } from "./description";
import type { Address, Data, Entry } from "./description";
import { OLD_SPEED_UNIT, scaledSpeed } from "./old-speeds";
import { validate } from "./validate";
import type { Problem } from "./validate";
import { valueFromText } from "./values";
import { parseXml } from "./xml";
import type { XmlElement } from "./xml";

export interface FileProblem extends Omit<Problem, "address"> {
  line: number;
}

export interface Reading {
  /** Absent if the file is not a game at all. With errors, it can be edited but not played. */
  game?: Game;
  problems: FileProblem[];
  /** The line of the value at an address. */
  lineOf?(address: Address): number;
}

/** The element of the game, or of an item in one of its lists, and what was read from it. */
export interface Origin {
  element: XmlElement;
  data: Data;
}

class Reader {
  public readonly problems: FileProblem[] = [];
  public readonly origins = new Map<string, Origin>();
  private readonly lines = new Map<string, number>();
  private readonly used = new Set<XmlElement>();
  /** Those whose content has been spoken of already. */
  private readonly unread = new Set<XmlElement>();

  public constructor(private readonly parts: PartDescription[]) {}

  /** The line of a value, or of the nearest thing around it. */
  public lineOf(address: Address): number {
    return (
      this.lines.get(String(address)) ??
      (address.length > 0 ? this.lineOf(address.slice(0, -1)) : 1)
    );
  }

  public warn(line: number, message: string): void {
    this.problems.push({ severity: "warning", line, message });
  }

  public item(entries: Entry[], element: XmlElement, at: Address): Data {
    const data = this.read(entries, element, at);
    this.origins.set(String(at), { element, data });
    return data;
  }

  private read(entries: Entry[], parent: XmlElement | undefined, at: Address): Data {
    const data: Data = {};
    if (parent && !this.lines.has(String(at))) this.lines.set(String(at), parent.line);
    for (const entry of entries) {
      if (entry.is === "group") {
        Object.assign(data, this.read(entry.entries, this.last(parent, entry.tag), at));
        continue;
      }
      const address = [...at, entry.key];
      if (entry.is === "list")
        data[entry.key] = this.all(parent, entry.tag).map((child, index) =>
          this.item(entry.entries, child, [...address, index]),
        );
      else if (entry.is === "value")
        data[entry.key] = this.value(entry.field, this.last(parent, entry.tag), address);
      else {
        const use = this.use(
          entry.kind,
          entry.tag ? this.last(parent, entry.tag) : parent,
          address,
          entry.tag !== undefined,
        );
        if (use) data[entry.key] = use;
      }
    }
    return data;
  }

  public warnOfUnused({ children, tag }: XmlElement): void {
    for (const child of children) {
      if (this.unread.has(child)) continue;
      if (this.used.has(child)) this.warnOfUnused(child);
      else this.warn(child.line, `${child.tag} means nothing in ${tag}, and is ignored.`);
    }
  }

  private all(parent: XmlElement | undefined, tag: string): XmlElement[] {
    const found = parent?.children.filter((child) => sameName(child.tag, tag)) ?? [];
    for (const child of found) {
      this.used.add(child);
      if (child.tag !== tag) this.warn(child.line, `Read ${child.tag} as ${tag}.`);
    }
    return found;
  }

  private last(parent: XmlElement | undefined, tag: string): XmlElement | undefined {
    const found = this.all(parent, tag);
    for (const earlier of found.slice(0, -1)) {
      this.unread.add(earlier);
      this.warn(
        earlier.line,
        `${tag} is given again on line ${found.at(-1)?.line}, and the last one counts.`,
      );
    }
    return found.at(-1);
  }

  private value(field: Field, element: XmlElement | undefined, address: Address): unknown {
    const text = element?.text.trim() ?? "";
    if (element) this.lines.set(String(address), element.line);
    if (!element || text === "")
      return field.isOptional ? structuredClone(field.initial) : valueFromText(field, "");
    const value = valueFromText(field, text);
    if (field.kind === "choice" && value !== text)
      this.warn(element.line, `Read ${text} as ${String(value)}.`);
    // A game's art lies in its own folder, so of any other place only the file's name is kept.
    if (
      (field.kind !== "image" && field.kind !== "sound") ||
      !/^(?!data:|art:|tune:)(\w+:|[/\\~])|(^|[/\\])\.\.[/\\]/.test(text)
    )
      return value;
    const name = text.replace(/^.*[/\\:]/, "");
    this.warn(element.line, `${text} is outside the game's folder; read it as ${name}.`);
    return name;
  }

  private use(
    kind: Kind,
    element: XmlElement | undefined,
    address: Address,
    mayBeAbsent: boolean,
  ): Use | undefined {
    const typeElement = this.last(element, "Type");
    const parameters = this.last(element, "Parameters");
    const type = typeElement?.text.trim() ?? "";
    if (element) this.lines.set(String(address), (typeElement ?? element).line);
    const part = this.parts.findLast(
      (candidate) =>
        candidate.kind === kind &&
        (sameName(candidate.type, type) || (type !== "" && sameName(candidate.type, type + kind))),
    );
    if (!part && parameters) this.unread.add(parameters);
    const texts = parameters?.children.map(({ tag, text }) => [tag, text.trim()] as const) ?? [];
    if (!part)
      return mayBeAbsent && (sameName(type, `No${kind}`) || (type === "" && !parameters))
        ? undefined
        : { type, parameters: Object.fromEntries(texts) };
    if (part.type !== type) this.warn(this.lineOf(address), `Read ${type} as ${part.type}.`);
    return {
      type: part.type,
      parameters: this.read(parameterEntries(part), parameters, [...address, "parameters"]),
    };
  }
}

function upgradeSpeeds(game: Game, reader: Reader): void {
  game.prototypes.forEach((prototype, index) => {
    const speed = scaledSpeed(prototype, OLD_SPEED_UNIT);
    if (speed === undefined || !prototype.movement) return;
    const { parameters } = prototype.movement;
    reader.warn(
      reader.lineOf(["prototypes", index, "movement", "parameters", "Speed"]),
      `This file has no version, so the speed ${String(parameters.Speed)} of projectile ${prototype.id} is read as ${speed} pixels per second.`,
    );
    parameters.Speed = speed;
  });
}

function versionOf({ attributes }: XmlElement): string | undefined {
  return Object.entries(attributes).find(([name]) => sameName(name, "version"))?.[1];
}

/** For saving: each item by its address, with the game itself at "". */
export function readAsWritten(
  source: string,
  parts: PartDescription[],
): { origins: Map<string, Origin>; hasVersion: boolean } {
  const parsed = parseXml(source);
  const reader = new Reader(parts);
  if ("root" in parsed) reader.item(GAME, parsed.root, []);
  return {
    origins: reader.origins,
    hasVersion: "root" in parsed && versionOf(parsed.root) !== undefined,
  };
}

export function readGame(source: string, parts: PartDescription[]): Reading {
  const refuse = (line: number, message: string): Reading => ({
    problems: [{ severity: "error", line, message }],
  });
  if (source.trim() === "") return refuse(1, "This file is empty.");
  const parsed = parseXml(source);
  if (!("root" in parsed)) return refuse(parsed.line, parsed.message);
  const { root } = parsed;
  const version = versionOf(root);
  if (!sameName(root.tag, ROOT_TAG))
    return refuse(root.line, `A game file starts with ${ROOT_TAG}, not ${root.tag}.`);
  if (version !== undefined && Number(version) !== FILE_VERSION)
    return refuse(
      root.line,
      `This file has version ${version}, and only version ${FILE_VERSION} can be read.`,
    );
  const reader = new Reader(parts);
  const game = reader.item(GAME, root, []) as unknown as Game;
  reader.warnOfUnused(root);
  if (version === undefined) upgradeSpeeds(game, reader);
  const found = validate(game, parts).map(({ address, ...problem }) => ({
    ...problem,
    line: reader.lineOf(address),
  }));
  const problems = [...reader.problems, ...found].sort((a, b) => a.line - b.line);
  return { game, problems, lineOf: (address) => reader.lineOf(address) };
}
