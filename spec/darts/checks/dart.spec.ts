import { checksFor, demand } from "../../../grader/checks/check";
import type { Darts } from "../api";
import {
  BLUE,
  demandCentred,
  demandColour,
  demandCross,
  FIELD,
  hasInkNear,
  RED,
  tossAndDraw,
} from "../judges/cross";
import { bandOf, demandInBounds, demandSpread, placeText, tossMany } from "../judges/tosses";
import type { Place } from "../judges/tosses";

const check = checksFor<Darts>("dart");

check("dart-bounds", "a toss lands between (0, 0) and (maxX, maxY)", (trial) => {
  demandInBounds(trial, 200, 50);
  demandInBounds(trial, 50, 200);
});

check("dart-spread", "every place is equally likely", (trial) => {
  demandSpread(trial, 300);
  demandSpread(trial, 500);
});

check("dart-independent", "how far across a dart lands says nothing of how far down", (trial) => {
  const places = tossMany(trial, 300, 300, 400);
  // Measured against the range that the tosses have, since a wrong range is another check's to charge.
  const [across, down] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => bandOf(value - least, most - least, 2));
  });
  const quarters = [0, 1, 2, 3].map(
    (quarter) => places.filter((_, toss) => across[toss] * 2 + down[toss] === quarter).length,
  );
  demand(
    quarters.every((count) => count >= 20),
    () => ({
      expected: "darts in all four quarters of the square",
      got: `places such as ${places.slice(0, 3).map(placeText).join(", ")}`,
      mistakes: [
        [
          places.every(([x, y]) => x === y) && places[0][0] !== places[1][0],
          "x and y are always equal. Does each get a Math.random() of its own, and a getter of its own?",
        ],
      ],
    }),
  );
});

check(
  "dart-stays",
  "a dart stays where it landed until it is tossed again",
  ({ code: { Dart }, rigRandom, lastCall }) => {
    const [dart, other] = [new Dart("red"), new Dart("blue")];
    rigRandom([0.25, 0.75, 0.6, 0.4]);
    dart.toss(300, 300);
    const where = (): Place => [dart.getX(), dart.getY()];
    const [landed, askedAgain] = [where(), where()];
    demand(String(askedAgain) === String(landed), () => ({
      called: `${lastCall()}   // and getX(), twice each`,
      expected: `${placeText(landed)} both times`,
      got: `${placeText(landed)}, then ${placeText(askedAgain)}`,
      mistakes: [
        [true, "Only toss should use Math.random(). A getter returns what toss has stored."],
      ],
    }));
    other.toss(300, 300);
    const afterOther = where();
    demand(String(afterOther) === String(landed), () => ({
      called:
        'const dart = new Dart("red")\nconst other = new Dart("blue")\ndart.toss(300, 300)\nother.toss(300, 300)\ndart.getX(), dart.getY()',
      expected: `still ${placeText(landed)}`,
      got: placeText(afterOther),
      mistakes: [
        [
          true,
          "Tossing one dart moved another. Each needs fields of its own: not static ones, and not variables outside the class.",
        ],
      ],
    }));
  },
);

check("dart-cross", "a dart is drawn as an X", (trial) => {
  const look = tossAndDraw(trial, RED, [0.35, 0.6]);
  demandCross(trial, look, RED);
  trial.exhibit(look.drawing);
});

check("dart-centred", "the X is centred on the dart", (trial) => {
  demandCentred(trial, tossAndDraw(trial, RED, [0.35, 0.6]), RED);
  demandCentred(trial, tossAndDraw(trial, RED, [0.8, 0.25]), RED);
});

check("dart-colour", "each dart is drawn in its own colour", (trial) => {
  const ctx = trial.canvas(FIELD, FIELD);
  const first = tossAndDraw(trial, RED, [0.25, 0.3], ctx);
  demandColour(trial, first, RED);
  const alone = tossAndDraw(trial, BLUE, [0.7, 0.75]);
  demandColour(trial, alone, BLUE);

  const both = tossAndDraw(trial, BLUE, [0.7, 0.75], ctx);
  const hasMoved = Math.hypot(both.place.x - first.place.x, both.place.y - first.place.y) > 60;
  demand(!hasMoved || !hasInkNear(both.drawing, first.place, BLUE), () => ({
    expected: "a red X and a blue X",
    got: "the first X painted over in the second one's colour",
    pictures: { got: both.drawing, markers: [{ ...first.place, radius: 14 }] },
    mistakes: [
      [
        true,
        "The canvas remembers the lines of the dart before, and strokes them again. Which call starts a fresh path?",
      ],
    ],
  }));
  demand(
    hasInkNear(both.drawing, both.place, BLUE) || !hasInkNear(alone.drawing, alone.place, BLUE),
    () => ({
      expected: `the second X at ${placeText([both.place.x, both.place.y])}`,
      got: "no X there",
      pictures: { got: both.drawing, markers: [{ ...both.place, radius: 14 }] },
      mistakes: [
        [
          true,
          "The first dart left the canvas moved or turned. Put save() before a translate or rotate, and restore() after it.",
        ],
      ],
    }),
  );
});
