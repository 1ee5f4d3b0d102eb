// A long sitting at the text player, through three levels and past the end of the game.
import { randomWhole } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import type { CheckContext } from "bullseye-kit/checks";
import type { Point } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import { demandPlaced, demandRefused, demandSold, demandStatus } from "../judges/commands";
import type { Conversation } from "../judges/conversation";
import { demandHelp } from "../judges/odd-lines";
import { demandShop } from "../judges/shop";

/** A tower is chosen by its place in a list, so that a command still makes sense when others are left out. */
export type Command =
  | { verb: "status" | "shop" }
  | { verb: "wait"; seconds: number }
  | { verb: "place"; choice: number; at: Point }
  | { verb: "sell"; choice: number }
  | { verb: "nonsense"; line: string };

export const LEVEL_SECONDS = 1.2;
const ROUNDS = 8;
const NONSENSE = ["", "help me", "wait", "wait soon", "sell", "place archer 300", "shops"];

export function commandsFrom(random: Random): Command[] {
  const whole = (low: number, high: number): number => randomWhole(random, low, high);
  // A few places lie off the field, and some are taken twice.
  const place = (): Command => ({
    verb: "place",
    choice: whole(0, 9),
    at: { x: 210 * whole(0, 4), y: 150 * whole(0, 2) },
  });
  const others: (() => Command)[] = [
    (): Command => ({ verb: "status" }),
    (): Command => ({ verb: "nonsense", line: NONSENSE[whole(0, NONSENSE.length - 1)] }),
  ];
  return Array.from({ length: ROUNDS }, (_, round): Command[] => [
    { verb: "shop" },
    place(),
    place(),
    { verb: "sell", choice: whole(0, 9) },
    others[round % others.length](),
    { verb: "wait", seconds: whole(11, 13) / 20 },
  ]).flat();
}

export function demandObeyed(
  context: CheckContext<TowerDefense>,
  talk: Conversation,
  command: Command,
): void {
  switch (command.verb) {
    case "status":
      return demandStatus(talk, "status", 0);
    case "wait":
      return demandStatus(talk, `wait ${command.seconds}`, command.seconds);
    case "nonsense":
      return demandHelp(context, talk, command.line);
    case "shop":
      // The handout does not say whether anything is on sale in a game that is over.
      return talk.status === "playing" ? demandShop(talk) : undefined;
    case "place": {
      const ids = Object.keys(talk.prices);
      const [id, { x, y }] = [ids[command.choice % ids.length], command.at];
      const reason = talk.refusalToPlace(id, command.at);
      if (reason) return demandRefused(talk, `place ${id} ${x} ${y}`, reason);
      return void demandPlaced(talk, id, command.at);
    }
    case "sell": {
      if (talk.status !== "playing") return demandRefused(talk, "sell 4", "The game is over.");
      const towers = talk.scene.sprites.filter(({ archetype }) => archetype === "TOWER");
      // Now and then it is an enemy's number.
      const tower = towers.at(command.choice % (towers.length + 1));
      if (tower) return demandSold(talk, tower.id);
      const number = talk.scene.sprites.find(({ archetype }) => archetype === "ENEMY")?.id ?? 99;
      return demandRefused(talk, `sell ${number}`, `There is no tower number ${number}.`);
    }
  }
}
