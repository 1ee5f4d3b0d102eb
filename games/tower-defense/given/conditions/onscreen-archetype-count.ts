import { choiceField, numberField } from "../fields";
import { ARCHETYPES } from "../game";
import { definePart } from "../parts";

export const onscreenArchetypeCountCondition = definePart("condition", {
  type: "OnscreenArchetypeCountCondition",
  about: "True while exactly this many sprites of one archetype are on the field.",
  parameters: {
    Archetype: choiceField(ARCHETYPES, "ENEMY"),
    MarkedCount: numberField("sprites", 0, { isWhole: true }),
  },
  create: ({ Archetype, MarkedCount }) => ({
    holds: (situation): boolean => situation.count(Archetype) === MarkedCount,
  }),
});
