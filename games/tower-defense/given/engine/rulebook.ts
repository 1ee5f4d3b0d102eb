import type { Rule, Use } from "../game";
import type { Action, Condition, Controls, PartDescription } from "../parts";
import type { PartFactory } from "./part-factory";
import { successorsOf } from "./successors";

interface LiveRule {
  rule: Rule;
  condition?: Condition;
  actions: (Action | undefined)[];
  isContinuous: boolean;
  hasFired: boolean;
}

export function reactsToTheEnd({ condition }: Rule): boolean {
  return condition.type.startsWith("CurrentLevel");
}

/** Whether some rule plays a role. One that only reacts to the level's end cannot bring that end about. */
export function hasRole(
  rules: Rule[],
  role: PartDescription["role"],
  parts: PartDescription[],
): boolean {
  return rules.some(
    (rule) =>
      !reactsToTheEnd(rule) &&
      rule.actions.some(({ action }) =>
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

  /** A rule that has fired stays fired, and the pieces of it that were not edited keep their state. */
  public revise(rules: Rule[]): void {
    const successors = successorsOf(
      this.rules.map(({ rule }) => rule),
      rules,
    );
    const isSame = (first?: Use, second?: Use): boolean =>
      JSON.stringify(first) === JSON.stringify(second);
    this.rules = rules.map((rule) => {
      const old = this.rules.find((live) => successors.get(live.rule) === rule);
      const oldActions = old?.rule.actions ?? [];
      const actionSuccessors = successorsOf(oldActions, rule.actions);
      const actions = rule.actions.map((item) => {
        const index = oldActions.findIndex((each) => actionSuccessors.get(each) === item);
        return isSame(oldActions[index]?.action, item.action)
          ? old?.actions[index]
          : this.partFactory.make("action", item.action);
      });
      return {
        rule,
        condition: isSame(old?.rule.condition, rule.condition)
          ? old?.condition
          : this.partFactory.make("condition", rule.condition),
        actions,
        isContinuous: rule.condition.parameters.Classification === "CONTINUOUS",
        hasFired: old?.hasFired ?? false,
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
