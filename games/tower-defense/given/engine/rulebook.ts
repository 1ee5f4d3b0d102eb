import type { Rule } from "../game";
import type { Action, Condition, Controls, PartDescription } from "../parts";
import type { PartFactory } from "./part-factory";

interface LiveRule {
  text: string;
  condition?: Condition;
  actions: (Action | undefined)[];
  isContinuous: boolean;
  hasFired: boolean;
}

/** Whether some rule plays a role. One that only reacts to the level's end cannot bring that end about. */
export function hasRole(
  rules: Rule[],
  role: PartDescription["role"],
  parts: PartDescription[],
): boolean {
  return rules.some(
    ({ condition, actions }) =>
      !condition.type.startsWith("CurrentLevel") &&
      actions.some(({ action }) =>
        parts.some((part) => part.type === action.type && part.role === role),
      ),
  );
}

export class Rulebook {
  private rules: LiveRule[] = [];

  public constructor(
    rules: Rule[],
    private readonly partFactory: PartFactory,
  ) {
    this.revise(rules);
  }

  /** A rule that was not edited remembers that it has fired. */
  public revise(rules: Rule[]): void {
    const old = this.rules;
    this.rules = rules.map((rule) => {
      const text = JSON.stringify(rule);
      const same = old.findIndex((known) => known.text === text);
      return same >= 0
        ? old.splice(same, 1)[0]
        : {
            text,
            condition: this.partFactory.make("condition", rule.condition),
            actions: rule.actions.map(({ action }) => this.partFactory.make("action", action)),
            isContinuous: rule.condition.parameters.Classification === "CONTINUOUS",
            hasFired: false,
          };
    });
  }

  /** @param skipped rules that have had their turn in this step; those that fire are added */
  public apply(controls: Controls, skipped: Set<object>): void {
    for (const rule of this.rules) {
      if (
        skipped.has(rule) ||
        (rule.hasFired && !rule.isContinuous) ||
        !rule.condition?.holds(controls)
      )
        continue;
      skipped.add(rule);
      rule.hasFired = true;
      for (const action of rule.actions) action?.perform(controls);
    }
  }
}
