import { checksFor, demand, demandAnswer } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { SnakeCode } from "../api";

const check = checksFor<SnakeCode>("settings");

check(
  "settings-accepts",
  "a whole number from 1 to 100 will do, with or without spaces around it",
  ({ code: { problemWith } }) => {
    for (const text of ["50", "1", "100", "7", " 12 "]) {
      demandAnswer(problemWith(text), null, () => ({
        mistakes: [
          [text.includes(" "), "trim() takes the spaces off both ends."],
          [text === "1" || text === "100", "1 and 100 are both allowed."],
          [text === "7", 'Compare numbers, not strings: as text, "7" comes after "100".'],
        ],
      }));
    }
  },
);

check(
  "settings-refuses",
  "anything else is refused, with a reason",
  ({ code: { problemWith } }) => {
    const cases: [text: string, hint: string][] = [
      ["0", "The lowest allowed number is 1."],
      ["101", "The highest allowed number is 100."],
      ["-5", "The lowest allowed number is 1."],
      ["fast", 'Number("fast") is NaN, and every comparison with NaN is false.'],
      ["", "Nothing is not a number."],
      ["  ", "Nothing is not a number."],
      [
        "2.5",
        'parseInt stops at the point, and so takes "2.5" for 2. Number.isInteger tells whole numbers from others.',
      ],
      ["12 cats", "parseInt stops at the first letter, and ignores the rest."],
      ["top 10", "The whole answer must be the number."],
    ];
    for (const [text, hint] of cases) {
      const reason = problemWith(text);
      demand(typeof reason === "string" && reason.trim() !== "", () => ({
        expected: "a sentence that says what is wrong",
        got: asCode(reason),
        mistakes: [[true, hint]],
      }));
    }
  },
);

check(
  "settings-speed",
  "the speed starts at S/100 of a cell and grows by R/500 with each food",
  ({ code: { Settings } }) => {
    for (const [speed, rate, foods, parts] of [
      [10, 20, 0, 50],
      [10, 20, 3, 110],
      [100, 100, 5, 1000],
      [7, 1, 2, 37],
      [29, 3, 0, 145],
      [57, 11, 7, 362],
    ]) {
      const got = new Settings(speed, rate).speedAfter(foods);
      demandAnswer(got, parts, () => ({
        mistakes: [
          [
            Math.abs(got * 500 - parts) < 0.01,
            "This is in cells. speedAfter counts in 500ths of a cell, so that it is always a whole number.",
          ],
          [
            Math.abs(got - parts) < 0.01,
            "This is very nearly right: a fraction was rounded on the way. Use whole numbers only.",
          ],
          [
            got === speed + foods * rate,
            "S is in hundredths of a cell. How many 500ths is one hundredth?",
          ],
        ],
      }));
    }
  },
);

check(
  "settings-value",
  "food number k, counted from 0, is worth floor(R × (S + k × R / 5))",
  ({ code: { Settings } }) => {
    for (const [speed, rate, food, points] of [
      [10, 10, 0, 100],
      [10, 10, 4, 180],
      [100, 100, 2, 14000],
      [1, 1, 4, 1],
      [3, 7, 1, 30],
      [20, 2, 2, 41],
    ]) {
      const got = new Settings(speed, rate).foodValue(food);
      demandAnswer(got, points, () => ({
        mistakes: [
          [got > points && got <= points + 1, "Points are whole, and are rounded down."],
          [food === 0 && got === 120, "The first food is number 0."],
          [got < points && got > points - rate, "Round down once, at the very end."],
        ],
      }));
    }
  },
);

check(
  "settings-no-drift",
  "no point is lost to rounding, for any S and R",
  ({ code: { Settings } }) => {
    // Whole numbers of points that come out a hair too small if a fraction is rounded on the way.
    for (const [speed, rate, food, points] of [
      [29, 1, 0, 29],
      [1, 1, 5, 2],
      [1, 45, 7, 2880],
      [1, 41, 15, 5084],
    ]) {
      const got = new Settings(speed, rate).foodValue(food);
      demandAnswer(got, points, () => ({
        mistakes: [
          [
            got === points - 1,
            "A computer cannot hold most fractions exactly, so this came out a hair under the whole number. Multiply first, and divide last.",
          ],
        ],
      }));
    }
  },
);
