// The one description of the game file. The reader, the writer, the validation and the forms are all derived from it.
import { choiceField, numberField, pathField, signedField } from "../given/fields";
import type { Field } from "../given/fields";
import { ARCHETYPES, SLOTS } from "../given/game";
import type { Game, Use } from "../given/game";
import type { Kind, PartDescription } from "../given/parts";

/** `key` is the name in the game's data, and `tag` the name in the file. */
export type Entry =
  | { is: "value"; key: string; tag: string; field: Field }
  /** An element that only wraps others. In the data, its entries belong to its parent. */
  | { is: "group"; tag: string; entries: Entry[] }
  | { is: "list"; key: string; tag: string; entries: Entry[] }
  /** A Type with its Parameters. With a tag it is a strategy, which may be absent; without, they stand in the parent itself. */
  | { is: "part"; key: string; tag?: string; kind: Kind };

/** The way to a value in the game's data, such as ["levels", 0, "lives"]. */
export type Address = (string | number)[];

export type Data = Record<string, unknown>;

export const ROOT_TAG = "GameConfiguration";
export const FILE_VERSION = 1;

const value = (key: string, tag: string, field: Field): Entry => ({ is: "value", key, tag, field });
const optional = (kind: Field["kind"]): Field => ({ kind, initial: "", isOptional: true });
const references = (refersTo: Field["refersTo"], isOptional?: boolean): Field => ({
  kind: "references",
  refersTo,
  initial: [],
  isOptional,
});
const ID: Field = { kind: "id", initial: "" };
const SIZE = numberField("pixels", 40, { min: 1, max: 2000 });

export const sameName = (first: string, second: string): boolean =>
  first.toLowerCase() === second.toLowerCase();

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

const RULE: Entry[] = [
  value("id", "ConditionId", optional("text")),
  { is: "part", key: "condition", kind: "condition" },
  {
    is: "group",
    tag: "Actions",
    entries: [
      {
        is: "list",
        key: "actions",
        tag: "Action",
        entries: [{ is: "part", key: "action", kind: "action" }],
      },
    ],
  },
];

export const PROTOTYPE: Entry[] = [
  {
    is: "group",
    tag: "Properties",
    entries: [
      value("id", "PrototypeId", ID),
      value("archetype", "Archetype", choiceField(ARCHETYPES, "UNCLASSIFIED")),
      value("image", "ImagePath", optional("image")),
      value("width", "Width", SIZE),
      value("height", "Height", SIZE),
    ],
  },
  {
    is: "group",
    tag: "Strategies",
    entries: SLOTS.map((slot): Entry => ({
      is: "part",
      key: slot,
      tag: `${capitalised(slot)}Strategy`,
      kind: slot,
    })),
  },
];

export const WAVE: Entry[] = [
  value("queue", "Queue", references("prototypes")),
  value("interval", "Interval", numberField("seconds between enemies", 1)),
  value("x", "SpawnPointX", signedField("pixels", 0)),
  value("y", "SpawnPointY", signedField("pixels", 400)),
  value("path", "Path", pathField()),
];

export const LEVEL: Entry[] = [
  value("id", "LevelId", ID),
  value("lives", "Lives", numberField("lives", 10, { min: 1, isWhole: true })),
  value("resources", "Resources", numberField("coins", 200)),
  value("available", "AvailablePrototypes", references("prototypes", true)),
  value("background", "BackgroundImage", optional("image")),
  value("sound", "SoundFile", optional("sound")),
  { is: "list", key: "waves", tag: "Wave", entries: WAVE },
  { is: "list", key: "rules", tag: "Condition", entries: RULE },
];

export const GAME: Entry[] = [
  value("title", "GameTitle", optional("text")),
  value("sound", "SoundFile", optional("sound")),
  value("sequence", "LevelSequence", references("levels")),
  { is: "list", key: "prototypes", tag: "SpritePrototype", entries: PROTOTYPE },
  { is: "list", key: "levels", tag: "Level", entries: LEVEL },
  { is: "list", key: "rules", tag: "GameCondition", entries: RULE },
];

export function partOf(
  kind: Kind,
  type: string,
  parts: PartDescription[],
): PartDescription | undefined {
  return parts.findLast((part) => part.kind === kind && part.type === type);
}

/** A part's parameters are entries like any other, in the data at its `parameters`. */
export function parameterEntries(part: PartDescription): Entry[] {
  return Object.entries(part.parameters).map(([name, field]) => value(name, name, field));
}

/** Those of a part that is not loaded are the ones that it has values for, so that none is lost. */
export function entriesOfUse(
  kind: Kind,
  { type, parameters }: Use,
  parts: PartDescription[],
): Entry[] {
  const part = partOf(kind, type, parts);
  if (part) return parameterEntries(part);
  const isPath = (held: unknown): boolean => Array.isArray(held) && typeof held[0] === "object";
  return Object.entries(parameters).map(([name, held]) =>
    value(name, name, optional(isPath(held) ? "path" : "text")),
  );
}

/** A new prototype, level, wave or rule, or a whole game, with every value at its initial one. */
export function blank(entries: Entry[], parts: PartDescription[]): Data {
  return Object.fromEntries(
    entries.flatMap((entry): [string, unknown][] => {
      if (entry.is === "group") return Object.entries(blank(entry.entries, parts));
      if (entry.is === "part")
        return entry.tag
          ? []
          : [
              [
                entry.key,
                blankUse(parts.find(({ kind }) => kind === entry.kind) as PartDescription),
              ],
            ];
      return [[entry.key, entry.is === "list" ? [] : structuredClone(entry.field.initial)]];
    }),
  );
}

export function blankUse(part: PartDescription): Use {
  return { type: part.type, parameters: blank(parameterEntries(part), []) };
}

export interface Place {
  entry: Exclude<Entry, { is: "group" }>;
  /** The object that holds the entry's key. */
  data: Data;
  address: Address;
}

/** Every value, list and part of a game's data, parents first. */
export function* placesIn(
  entries: Entry[],
  data: Data,
  parts: PartDescription[],
  at: Address = [],
): Generator<Place> {
  for (const entry of entries) {
    if (entry.is === "group") {
      yield* placesIn(entry.entries, data, parts, at);
      continue;
    }
    const address = [...at, entry.key];
    yield { entry, data, address };
    if (entry.is === "list")
      for (const [index, item] of (data[entry.key] as Data[]).entries())
        yield* placesIn(entry.entries, item, parts, [...address, index]);
    const use = entry.is === "part" ? (data[entry.key] as Use | undefined) : undefined;
    const part = entry.is === "part" && use && partOf(entry.kind, use.type, parts);
    if (part && use)
      yield* placesIn(parameterEntries(part), use.parameters, parts, [...address, "parameters"]);
  }
}

/** Every image and sound that a game names. */
export function mediaIn(
  game: Game,
  parts: PartDescription[],
): { address: Address; name: string }[] {
  return [...placesIn(GAME, game as unknown as Data, parts)]
    .filter(({ entry }) => entry.is === "value" && ["image", "sound"].includes(entry.field.kind))
    .map(({ entry, data, address }) => ({ address, name: String(data[entry.key]) }))
    .filter(({ name }) => name !== "");
}
