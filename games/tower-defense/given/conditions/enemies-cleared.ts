import { definePart } from "../parts";

export const enemiesClearedCondition = definePart("condition", {
  type: "EnemiesClearedCondition",
  about: "True when no wave is left or under way, and no enemy is on the field.",
  parameters: {},
  create: () => ({
    holds: (situation): boolean => !situation.hasWavesLeft && situation.count("ENEMY") === 0,
  }),
});
