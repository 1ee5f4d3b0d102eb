import { checksFor, mainScenario } from "bullseye-kit/checks";
import { DARTS_IN_WORDS, INTERVAL, SCORE_STRIP } from "../api";
import type { Darts } from "../api";
import { Game, watchGames } from "../judges/game";
import { demandBoard, demandDarts, demandDartsOnTop, demandTotal } from "../judges/game-rules";
import { demandLabel } from "../judges/label";
import { throwsLike } from "../judges/places";
import { demandPlayable } from "../judges/play";

/** Values for Math.random that put the darts in different rings. */
const ON_THE_BOARD = throwsLike([0.52, 0.44, 0.3, 0.38, 0.72, 0.74]);
const WITH_A_MISS = throwsLike([0.5, 0.9, 0.02, 0.03, 0.45, 0.5]);

mainScenario<Darts>(({ code: { playDarts }, canvas, drawingOn, rigRandom }) => {
  const ctx = canvas(300, 300 + SCORE_STRIP);
  rigRandom(ON_THE_BOARD);
  playDarts(ctx, 300, INTERVAL);
  return drawingOn(ctx);
});

const check = checksFor<Darts>("game");

check("game-board", "a game draws the board that it was asked for", (context) => {
  watchGames(context);
  context.rigRandom([...ON_THE_BOARD, ...ON_THE_BOARD]);
  demandBoard(new Game(context, 300, INTERVAL));
  demandBoard(new Game(context, 260, 45));
});

check(
  "game-darts",
  `${DARTS_IN_WORDS} darts are tossed within size by size, and drawn`,
  (context) => {
    watchGames(context);
    context.rigRandom([...ON_THE_BOARD, ...ON_THE_BOARD]);
    demandDarts(new Game(context, 300, INTERVAL));
    demandDarts(new Game(context, 260, 45));
  },
);

check("game-on-top", "the darts are drawn on top of the board", (context) => {
  watchGames(context);
  context.rigRandom(ON_THE_BOARD);
  demandDartsOnTop(new Game(context, 300, INTERVAL));
});

check("game-total", `a game returns the total of its ${DARTS_IN_WORDS} darts`, (context) => {
  watchGames(context);
  let before: Game | undefined;
  for (const values of [ON_THE_BOARD, WITH_A_MISS, throwsLike([0.6, 0.3, 0.15, 0.5, 0.55, 0.52])]) {
    context.rigRandom(values);
    const game = new Game(context, 300, INTERVAL);
    demandTotal(game, before);
    before = game;
  }
});

check("game-label", "the total is drawn, with a label, where it can be read", (context) => {
  watchGames(context);
  context.rigRandom(ON_THE_BOARD);
  const game = new Game(context, 300, INTERVAL);
  demandLabel(game);
  context.rigRandom(WITH_A_MISS);
  demandLabel(new Game(context, 400, 60));
  context.rigRandom(ON_THE_BOARD);
  demandLabel(new Game(context, 260, 45), true);
  context.exhibit(game.drawing);
});

check("game-play", "the game can be played: the total fits the darts on the board", (context) => {
  watchGames(context);
  demandPlayable(context);
});
