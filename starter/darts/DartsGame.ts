/**
 * @file DartsGame.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { Dart } from "./Dart";
import { DartBoard } from "./DartBoard";

export function playDarts(ctx: CanvasRenderingContext2D, size: number, interval: number): number {
  // TODO (step "game"): draw the board, toss and draw three darts, show their total and return it.
  throw new Error("Not started: playDarts");
}
