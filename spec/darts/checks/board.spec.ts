import { checksFor } from "bullseye-kit/checks";
import { INTERVAL, sized } from "../api";
import type { Darts } from "../api";
import { demandCircles, demandFourColours } from "../judges/board";
import { BoardLook } from "../judges/board-look";

const check = checksFor<Darts>("board");

check(
  "board-rim",
  "the largest circle is size across, around the centre of the board",
  (context) => {
    demandCircles(new BoardLook(context, 300, INTERVAL), [0]);
  },
);

check(
  "board-rings",
  "each of the other three circles is one interval smaller across",
  (context) => {
    const look = new BoardLook(context, 300, INTERVAL);
    demandCircles(look, [1, 2, 3]);
    context.exhibit(look.drawing);
  },
);

check(
  "board-other-sizes",
  "the circles follow the size and the interval that the board was given",
  (context) => {
    demandCircles(new BoardLook(context, 401, 55), [0, 1, 2, 3]);
    // A fifth circle would have a negative radius here, so a loop that runs once too often shows in this step.
    demandCircles(new BoardLook(context, sized(440), 118), [0, 1, 2, 3]);
  },
);

check("board-colours", "the four rings have four different colours", (context) => {
  demandFourColours(new BoardLook(context, 300, INTERVAL));
});
