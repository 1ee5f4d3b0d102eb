// Levels that can never end in a win. Only what is certain is said, so a rule with a student's own part is trusted.
import { counted } from "bullseye-kit/basics";
import { hasRole } from "../given/engine/rulebook";
import type { Game, Level, Rule } from "../given/game";
import type { PartDescription } from "../given/parts";
import { BUILT_IN_PARTS } from "../given/table";
import type { Address } from "./description";

const isOnce = ({ condition }: Rule): boolean =>
  condition.parameters.Classification !== "CONTINUOUS";
const waitsForClearing = ({ condition }: Rule): boolean =>
  condition.type === "EnemiesClearedCondition";
const isBuiltIn = (type: string): boolean => BUILT_IN_PARTS.some((part) => part.type === type);

function countOf({ actions }: Rule, type: string): number {
  return actions.filter(({ action }) => action.type === type).length;
}

function goesOnAfterLoss(rule: Rule): boolean {
  const exits = countOf(rule, "AdvanceToNextLevelAction") + countOf(rule, "WinGameAction");
  return rule.condition.type === "CurrentLevelLossCondition" && exits > 0;
}

class Endings {
  public constructor(
    private readonly game: Game,
    private readonly parts: PartDescription[],
  ) {}

  public of(level: Level): [Address, string] | undefined {
    const rules = [...level.rules, ...this.game.rules];
    if (rules.some(({ actions }) => actions.some(({ action }) => !isBuiltIn(action.type))))
      return undefined;
    const never = `Level ${level.id} can never be won, and never ends unless it is lost`;
    const winners = this.winnersOf(level);
    const left = winners.filter((rule) => !this.isSpent(rule, level));
    if (winners.length > 0 && left.length === 0)
      return [
        ["rules"],
        `${never}: the game's winning rule is ONETIME, and an earlier level uses it up. Make it CONTINUOUS.`,
      ];
    if (!left.every(waitsForClearing)) return undefined;
    const started = this.wavesStartedBy(rules);
    if (started < level.waves.length)
      return [
        ["waves", started, "queue"],
        `${never}: no rule starts wave ${started + 1}, as the rules start only ${counted(started, "wave")}. Add a rule with a SpawnWaveAction, or make one CONTINUOUS.`,
      ];
    for (const [index, { queue }] of level.waves.entries()) {
      const stayer = queue.find((id) => this.staysForEver(id));
      if (stayer)
        return [
          ["waves", index, "queue"],
          `${never}: the enemy ${stayer} does not move and has no Health, so the field is never clear.`,
        ];
    }
    return undefined;
  }

  private winnersOf({ rules }: Level): Rule[] {
    return [...rules, ...this.game.rules].filter((rule) => hasRole([rule], "wins", this.parts));
  }

  /** Whether an earlier level cannot be left without firing it. */
  private isSpent(rule: Rule, level: Level): boolean {
    const { sequence, levels, rules } = this.game;
    const firesIt = (other: Rule): boolean =>
      other === rule || (waitsForClearing(other) && waitsForClearing(rule));
    const mustFireIt = (earlier: Level): boolean =>
      this.winnersOf(earlier).every(firesIt) && ![...earlier.rules, ...rules].some(goesOnAfterLoss);
    const before = sequence.slice(0, sequence.lastIndexOf(level.id));
    return (
      rules.includes(rule) &&
      isOnce(rule) &&
      levels.filter(({ id }) => before.includes(id)).some(mustFireIt)
    );
  }

  /** At most. */
  private wavesStartedBy(rules: Rule[]): number {
    if (!hasRole(rules, "starts waves", this.parts)) return Infinity;
    const starters = rules.filter(
      (rule) => countOf(rule, "SpawnWaveAction") > 0 && !waitsForClearing(rule),
    );
    if (!starters.every(isOnce)) return Infinity;
    return starters.reduce((count, rule) => count + countOf(rule, "SpawnWaveAction"), 0);
  }

  private staysForEver(id: string): boolean {
    const { archetype, movement, health, attack, rotation } =
      this.game.prototypes.find((each) => each.id === id) ?? {};
    const isAllBuiltIn = [movement, attack, rotation].every((use) => !use || isBuiltIn(use.type));
    return (
      archetype === "ENEMY" &&
      !health &&
      isAllBuiltIn &&
      (!movement || movement.parameters.Speed === 0)
    );
  }
}

export function endlessLevels(game: Game, parts: PartDescription[]): [Address, string][] {
  const endings = new Endings(game, parts);
  return game.levels.flatMap((level, index): [Address, string][] => {
    const found = endings.of(level);
    return found ? [[["levels", index, ...found[0]], found[1]]] : [];
  });
}

/** A level that no player can get past. */
export interface DeadEnd {
  id: string;
  /** Why, as a sentence. */
  cause: string;
  /** The ids of the levels that come only after it. */
  unreached: string[];
}

/** The first in the order of play. */
export function deadEndOf(game: Game, parts: PartDescription[]): DeadEnd | undefined {
  const endings = new Endings(game, parts);
  for (const [place, id] of game.sequence.entries()) {
    const level = game.levels.find((each) => each.id === id);
    // A rule that is used up stops a level only the last time that it is played.
    if (!level || game.sequence.lastIndexOf(id) > place) continue;
    const [, cause] = endings.of(level) ?? [];
    if (!cause || [...level.rules, ...game.rules].some(goesOnAfterLoss)) continue;
    const later = game.sequence.filter((other) => game.sequence.indexOf(other) > place);
    return { id, cause, unreached: [...new Set(later)] };
  }
  return undefined;
}
