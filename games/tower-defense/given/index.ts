// "bullseye-kit/tower-defense": the code that students are given.
export { Engine } from "./engine/engine";
export type { ActionsProcessor, Outcome, Scene, SpriteView, TowerOffer } from "./engine/scene";
export { choiceField, numberField, signedField } from "./fields";
export { FIELD_SIZE } from "./game";
export type { Game, Level, Point, Prototype, Rule, Use, Wave } from "./game";
export { angleTo, distanceBetween, pointFrom } from "./geometry";
export { definePart } from "./parts";
export type {
  Action,
  Affliction,
  Attack,
  Condition,
  Controls,
  Effect,
  Movement,
  Part,
  Rotation,
  Situation,
  Sprite,
  Status,
  World,
} from "./parts";
export { playPlan } from "./plan";
export { playtest } from "./playtest";
export { rule, sketchGame, use } from "./sketch";
export type { Sketch } from "./sketch";
