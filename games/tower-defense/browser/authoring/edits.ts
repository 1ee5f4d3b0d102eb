// The changes that touch more than one place in a game.
import { blank, blankUse, GAME, LEVEL, placesIn, PROTOTYPE, WAVE } from "../../format/description";
import type { Address, Data } from "../../format/description";
import type { Game, Level, Part, Prototype, Use, Wave } from "../../given";
import { copyOf, valueAt } from "./history";
import { newCourse } from "./roads";

const FIRST_WAVE_SIZE = 5;

function freeId(stem: string, taken: { id: string }[]): string {
  let id = stem;
  for (let count = 2; taken.some((other) => other.id === id); count++) id = `${stem}${count}`;
  return id;
}

/** Each place that names the prototype or level at an address. */
export function referencesTo(game: Game, [list, index]: Address, parts: Part[]): Address[] {
  const items = valueAt<Data[]>(game, [list]);
  const { id } = items[Number(index)];
  // Of two with one id, the references belong to the first.
  if (items.findIndex((item) => item.id === id) !== index) return [];
  return [...placesIn(GAME, game as unknown as Data, parts)].flatMap(({ entry, data, address }) => {
    if (entry.is !== "value" || entry.field.refersTo !== list) return [];
    const value = data[entry.key];
    if (Array.isArray(value))
      return value.flatMap((named, place) => (named === id ? [[...address, place]] : []));
    return value === id ? [address] : [];
  });
}

/** Takes it out of every list of ids too. A single reference to it is left, as an error for the author to settle. */
export function removeItem(game: Game, address: Address, parts: Part[]): void {
  const mentions =
    address.length === 2
      ? referencesTo(game, address, parts).filter((mention) => typeof mention.at(-1) === "number")
      : [];
  for (const place of [...mentions.reverse(), address])
    valueAt<unknown[]>(game, place.slice(0, -1)).splice(Number(place.at(-1)), 1);
}

export function duplicateItem(game: Game, address: Address): void {
  const [list, copy] = [
    valueAt<{ id: string }[]>(game, address.slice(0, -1)),
    copyOf(valueAt<{ id: string }>(game, address)),
  ];
  if (copy.id) copy.id = freeId(copy.id, list);
  if (address.length === 2 && address[0] === "levels") game.sequence.push(copy.id);
  list.splice(Number(address.at(-1)) + 1, 0, copy);
}

/** It comes with a wave, and so with a road to draw. */
export function addLevel(game: Game, parts: Part[]): Address {
  const id = freeId(String(game.levels.length + 1), game.levels);
  const available = game.prototypes
    .filter(({ archetype }) => archetype === "TOWER")
    .map((tower) => tower.id);
  game.sequence.push(id);
  const level = {
    ...(blank(LEVEL, parts) as unknown as Level),
    id,
    available,
    background: "art:meadow",
  };
  const index = game.levels.push(level) - 1;
  addWave(game, index, parts);
  return ["levels", index];
}

/** A wave starts as the one before it, and so takes the same road. */
export function addWave(game: Game, level: number, parts: Part[]): Address {
  const { waves } = game.levels[level];
  const enemy = game.prototypes.find(({ archetype }) => archetype === "ENEMY");
  const wave = copyOf(waves.at(-1)) ?? {
    ...(blank(WAVE, parts) as unknown as Wave),
    ...newCourse([]),
    queue: enemy ? Array<string>(FIRST_WAVE_SIZE).fill(enemy.id) : [],
  };
  return ["levels", level, "waves", waves.push(wave) - 1];
}

type Preset = (
  add: (prototype: Partial<Prototype> & { id: string }) => string,
  use: (type: string, parameters?: Data) => Use,
) => void;

function towerPreset(id: string, image: string, bulletImage: string, effect: string): Preset {
  return (add, use) => {
    const bullet = add({
      id: `${id}-shot`,
      archetype: "PROJECTILE",
      image: bulletImage,
      width: 16,
      height: 16,
      movement: use("DirectedDistanceMovement"),
      effect: use(effect),
    });
    add({
      id,
      archetype: "TOWER",
      image,
      rotation: use("NearestRotation"),
      attack: use("ShootingAttack", { BulletPrototypeId: bullet }),
      cost: use("BasicCost", { DestroyCost: 25 }),
    });
  };
}

export const PRESETS: Record<string, Preset> = {
  "enemy": (add, use) =>
    add({
      id: "enemy",
      archetype: "ENEMY",
      image: "art:beetle",
      movement: use("PathMovement"),
      health: use("Health"),
      cost: use("BasicCost", { CreateCost: 0 }),
    }),
  "tower": towerPreset("tower", "art:archer", "art:arrow", "ChunkHealthEffect"),
  "cannon": towerPreset("cannon", "art:cannon", "art:ball", "ChunkAreaEffect"),
  "frost tower": towerPreset("frost", "art:frost", "art:flake", "FreezeSpriteEffect"),
  "obstacle": (add) => add({ id: "obstacle", archetype: "OBSTACLE", image: "art:rock" }),
  "blank sprite": (add) => add({ id: "sprite" }),
};

/** A new tower goes on sale in every level, and a new enemy fills any wave that has none. */
export function addPreset(game: Game, preset: Preset, parts: Part[]): Address {
  preset(
    (prototype) => {
      const id = freeId(prototype.id, game.prototypes);
      game.prototypes.push({
        ...(blank(PROTOTYPE, parts) as unknown as Prototype),
        ...prototype,
        id,
      });
      if (prototype.archetype === "TOWER")
        for (const level of game.levels) level.available.push(id);
      if (prototype.archetype === "ENEMY")
        for (const wave of game.levels.flatMap(({ waves }) => waves))
          if (wave.queue.length === 0) wave.queue = Array<string>(FIRST_WAVE_SIZE).fill(id);
      return id;
    },
    (type, parameters) => ({
      type,
      parameters: {
        ...blankUse(parts.findLast((part) => part.type === type) as Part).parameters,
        ...parameters,
      },
    }),
  );
  return ["prototypes", game.prototypes.length - 1];
}
