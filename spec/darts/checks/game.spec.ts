import { checksFor, mainScenario } from "bullseye-kit/checks";
import { SCORE_STRIP } from "../api";
import type { Darts } from "../api";
import { Game, watchGames } from "../judges/game";
import { demandBoard, demandDartsOnTop, demandThreeDarts, demandTotal } from "../judges/game-rules";
import { demandLabel } from "../judges/label";
import { demandPlayable } from "../judges/play";

/** Values for Math.random that put three darts in three different rings. */
const ON_THE_BOARD = [0.52, 0.44, 0.3, 0.38, 0.72, 0.74];

mainScenario<Darts>(({ code: { playDarts }, canvas, drawingOn, rigRandom }) => {
  const ctx = canvas(300, 300 + SCORE_STRIP);
  rigRandom(ON_THE_BOARD);
  playDarts(ctx, 300, 70);
  return drawingOn(ctx);
});

const check = checksFor<Darts>("game");

check("game-board", "a game draws the board that it was asked for", (context) => {
  watchGames(context);
  context.rigRandom([...ON_THE_BOARD, ...ON_THE_BOARD]);
  demandBoard(new Game(context, 300, 70));
  demandBoard(new Game(context, 260, 45));
});

check("game-darts", "three darts are tossed within size by size, and drawn", (context) => {
  watchGames(context);
  context.rigRandom([...ON_THE_BOARD, ...ON_THE_BOARD]);
  demandThreeDarts(new Game(context, 300, 70));
  demandThreeDarts(new Game(context, 260, 45));
});

check("game-on-top", "the darts are drawn on top of the board", (context) => {
  watchGames(context);
  context.rigRandom(ON_THE_BOARD);
  demandDartsOnTop(new Game(context, 300, 70));
});

check("game-total", "a game returns the total of its three darts", (context) => {
  watchGames(context);
  let before: Game | undefined;
  for (const values of [
    ON_THE_BOARD,
    [0.5, 0.9, 0.02, 0.03, 0.45, 0.5],
    [0.6, 0.3, 0.15, 0.5, 0.55, 0.52],
  ]) {
    context.rigRandom(values);
    const game = new Game(context, 300, 70);
    demandTotal(game, before);
    before = game;
  }
});

check("game-label", "the total is drawn, with a label, where it can be read", (context) => {
  watchGames(context);
  context.rigRandom(ON_THE_BOARD);
  const game = new Game(context, 300, 70);
  demandLabel(game);
  context.rigRandom([0.5, 0.9, 0.02, 0.03, 0.45, 0.5]);
  demandLabel(new Game(context, 400, 60));
  context.rigRandom(ON_THE_BOARD);
  demandLabel(new Game(context, 260, 45), true);
  context.exhibit(game.drawing);
});

check("game-play", "the game can be played: the total fits the darts on the board", (context) => {
  watchGames(context);
  demandPlayable(context);
});
