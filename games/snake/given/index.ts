// "bullseye-kit/snake": the code that students are given.
export { Bot, playBot } from "./bot";
export type { BotOptions, BotResult } from "./bot";
export { GRID_SIZE, PARTS_PER_CELL, STRIP_HEIGHT, TICKS_PER_SECOND } from "./grid";
export type { Cell, Direction, Playable, Scene, Status } from "./grid";
export { PlaySession } from "./play-session";
