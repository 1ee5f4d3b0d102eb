import { listed, shortened } from "bullseye-kit/basics";
import { hasRole } from "../given/engine/rulebook";
import type { Field } from "../given/fields";
import type { Game, Level, Point, Use } from "../given/game";
import type { PartDescription } from "../given/parts";
import { GAME, partOf, placesIn } from "./description";
import type { Address, Data, Place } from "./description";
import { endlessLevels } from "./endless";
import { textOfValue } from "./values";

/** A game with an error cannot be played. One with warnings can. */
export interface Problem {
  severity: "error" | "warning";
  address: Address;
  message: string;
}

const FARTHEST = 1e9;

function numberRule({ min = -Infinity, max = Infinity, isWhole, unit }: Field): string {
  const range = [
    ...(min > -FARTHEST ? [`at least ${min}`] : []),
    ...(max < FARTHEST ? [`at most ${max}`] : []),
  ];
  return `a ${isWhole ? "whole " : ""}number${range.length > 0 ? ` that is ${listed(range)}` : ""} (${unit})`;
}

/** What a value must be, if it is not that. */
function unmetRule(field: Field, value: unknown, game: Game): string | undefined {
  const isSane = (number: unknown): boolean =>
    typeof number === "number" && Math.abs(number) <= FARTHEST;
  const ids = field.refersTo ? game[field.refersTo].map(({ id }) => id) : [];
  const known = `${field.refersTo === "levels" ? "levels" : "sprites"} that exist (${shortened(ids.join(", "), 120) || "there is none yet"})`;
  switch (field.kind) {
    case "number":
      return isSane(value) &&
        Number(value) >= Number(field.min) &&
        Number(value) <= Number(field.max) &&
        (!field.isWhole || Number.isInteger(value))
        ? undefined
        : numberRule(field);
    case "numbers":
      return Array.isArray(value) &&
        value.length > 0 &&
        value.length === (field.count ?? value.length) &&
        value.every(isSane)
        ? undefined
        : `${field.count ?? "some"} numbers with commas between them`;
    case "path":
      return Array.isArray(value) && (value as Point[]).every(({ x, y }) => isSane(x) && isSane(y))
        ? undefined
        : "points such as 100,50;300,50";
    case "choice":
      return field.choices?.includes(value as string)
        ? undefined
        : listed(field.choices ?? [], "or");
    case "id":
      return /^[^\s,]+$/.test(String(value)) ? undefined : "a name without spaces or commas";
    case "reference":
      return ids.includes(value as string) ? undefined : `one of the ${known}`;
    case "references":
      return (value as string[]).every((id) => ids.includes(id)) &&
        (field.isOptional || (value as string[]).length > 0)
        ? undefined
        : `ids of ${known}`;
    default:
      return undefined;
  }
}

/** In a long list of ids, the one that names nothing. */
function strayId({ kind, refersTo }: Field, value: unknown, game: Game): string | undefined {
  if (kind !== "references" || !refersTo) return undefined;
  return (value as string[]).find((id) => game[refersTo].every((known) => known.id !== id));
}

function errorsAt(
  { entry, data, address }: Place,
  game: Game,
  parts: PartDescription[],
): [Address, string][] {
  if (entry.is === "value") {
    const rule = unmetRule(entry.field, data[entry.key], game);
    const stray = strayId(entry.field, data[entry.key], game);
    if (stray)
      return [[address, `${entry.tag} has "${shortened(stray, 60)}", but must be ${rule}.`]];
    const text = shortened(textOfValue(entry.field, data[entry.key]), 60);
    return rule
      ? [
          [
            address,
            `${entry.tag} is ${text === "" ? "missing or empty" : `"${text}"`}, but must be ${rule}.`,
          ],
        ]
      : [];
  }
  if (entry.is === "part") {
    const use = data[entry.key] as Use | undefined;
    const types = parts.filter(({ kind }) => kind === entry.kind).map(({ type }) => type);
    return use && !partOf(entry.kind, use.type, parts)
      ? [
          [
            address,
            `There is no ${entry.kind} called "${shortened(use.type, 60)}"; choose ${listed(types, "or")}.`,
          ],
        ]
      : [];
  }
  const ids =
    entry.key === "prototypes" || entry.key === "levels"
      ? (data[entry.key] as Data[]).map(({ id }) => id)
      : [];
  return ids.flatMap((id, index): [Address, string][] =>
    ids.indexOf(id) < index
      ? [[[...address, index, "id"], `Another ${entry.tag} has the id "${String(id)}" too.`]]
      : [],
  );
}

/** The indexes of the waves with an enemy that follows a path, and has none. */
export function pathlessWaves({ prototypes }: Game, { waves }: Level): number[] {
  const isPathless = (id: string): boolean => {
    const path = prototypes.find((prototype) => prototype.id === id)?.movement?.parameters.Path;
    return Array.isArray(path) && path.length === 0;
  };
  return waves.flatMap(({ path, queue }, wave) =>
    path.length === 0 && queue.some(isPathless) ? wave : [],
  );
}

function warningsFor(game: Game, parts: PartDescription[]): [Address, string][] {
  return game.levels.flatMap((level, index) => {
    const rules = [...level.rules, ...game.rules];
    const warnings: [boolean, Address, string][] = [
      [
        !game.sequence.includes(level.id),
        ["id"],
        `Level ${level.id} is not in the LevelSequence, so it is never played.`,
      ],
      [
        !hasRole(rules, "wins", parts),
        ["rules"],
        `Level ${level.id} has no winning rule, so it is won when it is cleared.`,
      ],
      [
        level.waves.length > 0 && !hasRole(rules, "starts waves", parts),
        ["rules"],
        `Level ${level.id} has no rule that starts waves, so each starts when the field is clear.`,
      ],
      ...pathlessWaves(game, level).map((wave): [boolean, Address, string] => [
        true,
        ["waves", wave, "path"],
        "This wave has no path, so its enemies arrive at once.",
      ]),
    ];
    return warnings
      .filter(([isSo]) => isSo)
      .map(([, address, message]): [Address, string] => [["levels", index, ...address], message]);
  });
}

export function validate(game: Game, parts: PartDescription[]): Problem[] {
  const errors = [...placesIn(GAME, game as unknown as Data, parts)].flatMap((place) =>
    errorsAt(place, game, parts),
  );
  return [
    ...errors.map(([address, message]): Problem => ({ severity: "error", address, message })),
    ...[...endlessLevels(game, parts), ...warningsFor(game, parts)].map(
      ([address, message]): Problem => ({
        severity: "warning",
        address,
        message,
      }),
    ),
  ];
}
