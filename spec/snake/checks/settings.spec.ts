import { asCode } from "bullseye-kit/basics";
import { checksFor, demand, demandAnswer, figuresIn, wordsIn } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import { atMost, FOOD_BONUS, MAX_CHOICE } from "../api";
import type { SnakeCode } from "../api";

const check = checksFor<SnakeCode>("settings");

type Formula = (speed: number, rate: number, count: number) => number;
type Case = [speed: number, rate: number, count: number];

/** Words that refuse, and give no reason. */
const BARE_WORDS =
  /^(error|invalid|bad|wrong|input|value|answer|no|nope|null|undefined|true|false|try|again)$/;
const TOO_HIGH = /\btoo (big|high|large|great|fast)\b/i;
const TOO_LOW = /\btoo (small|low|little|slow)\b/i;

const [HIGHEST, JUST_UNDER, JUST_OVER] = [0, -1, 1].map((step) => String(MAX_CHOICE + step));

const SPEEDS: Case[] = [
  [10, 20, 0],
  [10, 20, 3],
  [MAX_CHOICE, MAX_CHOICE, 5],
  [7, 1, 2],
  [29, 3, 0],
  [atMost(57), 11, 7],
  [atMost(90), atMost(80), 200],
];
const VALUES: Case[] = [
  [10, 10, 0],
  [10, 10, 4],
  [MAX_CHOICE, MAX_CHOICE, 2],
  [1, 1, 4],
  [3, 7, 1],
  [20, 2, 2],
];
/** Whole numbers of points that come out a hair too small if a fraction is rounded on the way. */
const DRIFTS: Case[] = [
  [29, 1, 0],
  [1, 1, 5],
  [1, 45, 7],
  [1, 41, 15],
  [3, 41, 0],
];

const parts: Formula = (speed, rate, foods) => 5 * speed + foods * rate;
const exactValue: Formula = (speed, rate, food) => (rate * parts(speed, rate, food)) / 5;
const points: Formula = (...given) => Math.floor(exactValue(...given));

/** Gives a test of whether a method follows a formula in every one of the cases. */
function formulaTest(
  { code, optional }: CheckContext<SnakeCode>,
  method: "speedAfter" | "foodValue",
  cases: Case[],
): (formula: Formula, within?: number) => boolean {
  const answers = cases.map(
    ([speed, rate, count]) => optional(() => new code.Settings(speed, rate)[method](count)) ?? NaN,
  );
  return (formula, within = 1e-6) =>
    cases.every((given, index) => Math.abs(answers[index] - formula(...given)) <= within);
}

function demandPoints(context: CheckContext<SnakeCode>, cases: Case[]): void {
  for (const [speed, rate, food] of cases) {
    const got = new context.code.Settings(speed, rate).foodValue(food);
    demandAnswer(got, points(speed, rate, food) + FOOD_BONUS, () => {
      const called = context.lastCall();
      const follows = formulaTest(context, "foodValue", VALUES);
      const fits: typeof follows = (formula, within) =>
        follows((...given) => formula(...given) + FOOD_BONUS, within);
      const isNearly = fits(points, 1) && got === exactValue(speed, rate, food) + FOOD_BONUS - 1;
      const mistakes: Mistake[] = [
        {
          when: FOOD_BONUS > 0 && follows(points),
          hint: "The rounded part is right. What does the handout's formula add to it?",
        },
        { when: fits(exactValue), hint: "Points are whole. Round them down." },
        {
          when: [Math.round, Math.ceil].some((round) =>
            fits((...given) => round(exactValue(...given))),
          ),
          hint: "Points are rounded down, never up.",
        },
        {
          when: [1, -1].some((shift) => fits((s, r, k) => points(s, r, k + shift))),
          hint: "The first food is number 0, and foodNumber is counted that way already.",
        },
        {
          when:
            fits((s, r, k) => r * Math.floor(s + (k * r) / 5)) ||
            fits((s, r, k) => r * (s + k * Math.floor(r / 5))),
          hint: "Round down once, at the very end.",
        },
        {
          when: isNearly,
          hint: "A computer cannot hold most fractions exactly, so this came out a hair under the whole number. Multiply first, and divide last.",
        },
        {
          when: !fits(points, 1),
          hint: "Work the handout's formula out by hand for this call, and then your own. Do the brackets, and S, R and k, stand in the same places?",
        },
      ];
      // A value that is built on a wrong speed is mended with it.
      const isConsequence = !formulaTest(context, "speedAfter", SPEEDS)(parts, 0);
      return { called, member: "Settings.foodValue", mistakes, isConsequence };
    });
  }
}

check(
  "settings-accepts",
  `a whole number from 1 to ${MAX_CHOICE} will do, with or without spaces around it`,
  (context) => {
    for (const text of ["50", "7", "1", HIGHEST, "10", JUST_UNDER, " 12 "]) {
      const got = context.code.problemWith(text);
      demandAnswer(got, null, () => ({
        mistakes: [
          {
            when: !got,
            hint: "For a good answer the result is null itself, and not an empty text or undefined.",
          },
          { when: text.includes(" "), hint: "trim() takes the spaces off both ends." },
          { when: text === "1" || text === HIGHEST, hint: `1 and ${MAX_CHOICE} are both allowed.` },
          {
            when: text === "50",
            hint: "This is an ordinary good answer. Follow it through your tests: which one refuses it, and is that one the right way round?",
          },
        ],
      }));
    }
  },
);

check(
  "settings-refuses",
  "anything else is refused, with a reason",
  ({ code, optional, lastCall, mentions }) => {
    const accepts = (text: string): boolean => optional(() => code.problemWith(text)) === null;
    const whyAccepted = (text: string): Mistake[] => [
      {
        when: accepts("-5") && accepts("500"),
        hint: "Numbers far outside the range get through at both ends. A number is out of range if it is too low, or if it is too high.",
      },
      { when: text === "0" || text === "-5", hint: "The lowest allowed number is 1." },
      {
        when: text === JUST_OVER || text === "1000",
        hint: `The highest allowed number is ${MAX_CHOICE}.`,
      },
      {
        when: text === "fast",
        hint: "A word becomes NaN, and every comparison with NaN is false.",
      },
      { when: text.trim() === "", hint: "An empty answer is not a number." },
      {
        when: mentions(/parse(Int|Float)/) && accepts("12 cats"),
        hint: "parseInt and parseFloat stop at the first sign that they cannot use, and ignore the rest.",
      },
      {
        when: text === "2.5" && !accepts("12 cats"),
        hint: "This number is in range, but it is not whole.",
      },
      { when: text === "1 2", hint: "Spaces may stand around the number, but not inside it." },
      { when: true, hint: "The whole answer must be the number, from its first sign to its last." },
    ];
    for (const text of [
      "0",
      JUST_OVER,
      "-5",
      "1000",
      "fast",
      "",
      "  ",
      "2.5",
      "12 cats",
      "top 10",
      "1 2",
    ]) {
      const reason = code.problemWith(text);
      const called = lastCall();
      const words = typeof reason === "string" ? wordsIn(reason) : [];
      const saysWhy =
        words.some((word) => !BARE_WORDS.test(word)) ||
        (words.length > 0 && figuresIn(String(reason)).length > 0);
      const facts = { called, expected: "a sentence that says what is wrong", got: asCode(reason) };
      demand(saysWhy, () => ({
        ...facts,
        isConsequence: !accepts("50"),
        mistakes:
          reason === null
            ? whyAccepted(text)
            : [
                {
                  when: true,
                  hint: "The player reads this answer. Tell them in words what was wrong, or what is wanted.",
                },
              ],
      }));
      const [fitting, opposite] =
        Number(text) > MAX_CHOICE ? [TOO_HIGH, TOO_LOW] : [TOO_LOW, TOO_HIGH];
      demand(
        !/^-?\d+$/.test(text) || fitting.test(String(reason)) || !opposite.test(String(reason)),
        () => ({
          ...facts,
          mistakes: [{ when: true, hint: "This is the reason for the other end of the range." }],
        }),
      );
    }
  },
);

check(
  "settings-speed",
  "the speed starts at S/100 of a cell and grows by R/500 with each food",
  (context) => {
    for (const [speed, rate, foods] of SPEEDS) {
      const settings = new context.code.Settings(speed, rate);
      // Asked twice, since the game asks at every tick.
      for (const isAgain of [false, true]) {
        demandAnswer(settings.speedAfter(foods), parts(speed, rate, foods), () => {
          const called = `${context.lastCall()}${isAgain ? "   // for the second time" : ""}`;
          const fits = formulaTest(context, "speedAfter", SPEEDS);
          const mistakes: Mistake[] = [
            {
              when: isAgain,
              hint: "The first answer was right. Asking for the speed must not change the settings.",
            },
            {
              when: fits((...given) => parts(...given) / 500),
              hint: "This is in cells. speedAfter counts in 500ths of a cell, so that it is always a whole number.",
            },
            {
              when: fits(parts, 1),
              hint: "This is very nearly right: a fraction was rounded on the way. Use whole numbers only.",
            },
            {
              when: fits((s, r, k) => s + k * r),
              hint: "S is in hundredths of a cell. How many 500ths is one hundredth?",
            },
            { when: fits((s, r, k) => parts(r, s, k)), hint: "S and R have changed places." },
            {
              when: fits((s, r, k) => Math.min(500, parts(s, r, k))),
              hint: "The speed has no upper limit. It may pass one cell a tick.",
            },
            {
              when: [1, -1].some((shift) => fits((s, r, k) => parts(s, r, k + shift))),
              hint: "This is the speed for one food more or less. With none eaten, R plays no part.",
            },
            {
              when: foods > 0,
              hint: "The starting speed is right. How many 500ths of a cell does each food add?",
            },
          ];
          return { called, mistakes };
        });
      }
    }
  },
);

check(
  "settings-value",
  `food number k, counted from 0, is worth floor(R × (S + k × R / 5))${FOOD_BONUS > 0 ? ` + ${FOOD_BONUS}` : ""}`,
  (context) => demandPoints(context, VALUES),
);

check("settings-no-drift", "no point is lost to rounding, for any S and R", (context) =>
  demandPoints(context, DRIFTS),
);
