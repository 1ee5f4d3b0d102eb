import { checksFor, demand } from "bullseye-kit/checks";
import type { Darts } from "../api";
import { demandCentred, demandCross, tossAndDraw } from "../judges/cross";
import { demandOwnColour, demandTwoDarts } from "../judges/dart-colours";
import { RED } from "../judges/dart-look";
import { placeText } from "../judges/places";
import type { Place } from "../judges/places";
import { MOVED_BY_DRAW, SHARED_FIELDS } from "../judges/shared-hints";
import { demandInBounds, demandIndependent, demandReach, demandSpread } from "../judges/tosses";

const check = checksFor<Darts>("dart");

check("dart-bounds", "a toss lands between (0, 0) and (maxX, maxY)", (context) => {
  demandInBounds(context, 200, 50);
  demandInBounds(context, 50, 200);
});

check("dart-spread", "every place is equally likely", (context) => {
  demandSpread(context, 300);
  demandReach(context, 500);
  // A margin of a few pixels shows only in a small square.
  demandReach(context, 20);
});

check(
  "dart-independent",
  "how far across a dart lands says nothing of how far down",
  demandIndependent,
);

check(
  "dart-stays",
  "a dart stays where it landed until it is tossed again",
  ({ code: { Dart }, rigRandom, lastCall, canvas, optional }) => {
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
        {
          when: true,
          hint: "Asking a dart where it is changes the answer. Only toss should use Math.random() or change the place; a getter returns what toss has stored.",
        },
      ],
    }));
    other.toss(300, 300);
    const afterOther = where();
    demand(String(afterOther) === String(landed), () => ({
      called:
        'const dart = new Dart("red")\nconst other = new Dart("blue")\ndart.toss(300, 300)\nother.toss(300, 300)\ndart.getX(), dart.getY()',
      expected: `still ${placeText(landed)}`,
      got: placeText(afterOther),
      mistakes: [{ when: true, hint: SHARED_FIELDS }],
    }));
    // A draw that does not finish is for the checks of the drawing to report.
    if (!optional(() => [dart.draw(canvas(300, 300))])) return;
    const afterDraw = where();
    demand(String(afterDraw) === String(landed), () => ({
      called:
        'const dart = new Dart("red")\ndart.toss(300, 300)\ndart.draw(ctx)\ndart.getX(), dart.getY()',
      member: "Dart.draw",
      expected: `still ${placeText(landed)}`,
      got: placeText(afterDraw),
      mistakes: [{ when: true, hint: MOVED_BY_DRAW }],
    }));
  },
);

check("dart-cross", "a dart is drawn as an X", (context) => {
  const look = tossAndDraw(context, RED, [0.35, 0.6]);
  demandCross(context, look, RED);
  context.exhibit(look.drawing);
});

check("dart-centred", "the X is centred on the dart", (context) => {
  demandCentred(context, tossAndDraw(context, RED, [0.35, 0.6]), RED);
  demandCentred(context, tossAndDraw(context, RED, [0.8, 0.25]), RED);
});

check(
  "dart-colour",
  "each dart is drawn in its own colour, and leaves the others as they are",
  (context) => {
    demandTwoDarts(context);
    demandOwnColour(context);
  },
);
