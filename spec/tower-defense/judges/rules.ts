// The rules of SavingsCondition and InterestAction, for the visible cases and the hidden ones alike.
import { demand, demandAnswer } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import { rule, use } from "bullseye-kit/tower-defense";
import type { Scene } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import { scenesOf, STEP, told } from "./scenes";
import type { Setup } from "./scenes";

const AT_ONCE = use("TemporalCondition", { MarkedTime: 0 });

function savingsSetup(resources: number, amount: number, others: number = 1): Setup {
  return {
    story: `SavingsCondition with Amount ${amount}, while the player has ${resources} coins`,
    resources,
    lives: others,
    rules: [
      rule(AT_ONCE, use("AlterScoreAction", { Amount: others })),
      rule(use("SavingsCondition", { Amount: amount }), use("AlterScoreAction", { Amount: 1 })),
    ],
  };
}

/** @param others the lives, and the score */
function holds(
  context: CheckContext<TowerDefense>,
  resources: number,
  amount: number,
  others: number = 1,
): boolean {
  return (
    scenesOf(context, "savingsCondition", savingsSetup(resources, amount, others), [STEP])[0]
      .score > others
  );
}

function savingsMistakes(context: CheckContext<TowerDefense>, amount: number): Mistake[] {
  const probe = (resources: number, wanted: number, others?: number): boolean | undefined =>
    context.optional(() => holds(context, resources, wanted, others));
  const [below, equal, above] = [-1, 0, 1].map((gap) => probe(amount + gap, amount));
  const isAlike = below === equal && equal === above;
  return [
    { when: !below && !equal && above === true, hint: '"At least" includes the amount itself.' },
    {
      when: below === true && !above,
      hint: "It is true with too few coins, and false with plenty. Which way round is your comparison?",
    },
    {
      when: !below && equal === true && !above,
      hint: '"At least" includes more than the amount too.',
    },
    {
      when: probe(amount, amount, 1e6) !== equal,
      hint: "It looks at another figure than the coins. The engine calls coins resources.",
    },
    {
      when: isAlike && probe(0, 1e6) !== probe(1e6, 1e6 + 1) && probe(1e6, 1e7) === true,
      hint: "It holds the coins against another number than Amount. Follow that value from create to your comparison.",
    },
  ];
}

export function demandSavings(
  context: CheckContext<TowerDefense>,
  resources: number,
  amount: number,
): void {
  demandAnswer(holds(context, resources, amount), resources >= amount, () => ({
    ...told("savingsCondition", savingsSetup(resources, amount)),
    mistakes: savingsMistakes(context, amount),
  }));
}

export function demandSavingsOnlyWhile(context: CheckContext<TowerDefense>): void {
  const saving = use("SavingsCondition", { Amount: 240, Classification: "CONTINUOUS" });
  const setup = {
    story:
      "a rule takes 100 coins in each step while SavingsCondition with Amount 240 is true, starting from 550",
    resources: 550,
    rules: [rule(saving, use("AlterResourcesAction", { Amount: -100 }))],
  };
  const [{ resources }] = scenesOf(context, "savingsCondition", setup, [6 * STEP]);
  demand(resources === 150, () => ({
    expected: "150 coins left",
    got: `${resources} coins left`,
    mistakes: [
      {
        when: true,
        hint: "Its answer depends on what it answered before. A condition tells only how things stand now.",
      },
    ],
  }));
}

export type Deposit = [coins: number, percent: number];

/** The last three lie on a whole coin, which each way of dividing too early misses by a hair. */
const DEPOSITS: Deposit[] = [
  [250, 20],
  [59, 10],
  [31, 110],
  [200, 2.5],
  [4, 10],
  [100, 29],
  [58, 50],
  [100, 13],
];

function interestSetup([coins, percent]: Deposit, times: number): Setup {
  const payment = rule(AT_ONCE, use("InterestAction", { Percent: percent }));
  const condition = use("TemporalCondition", { MarkedTime: 0, Classification: "CONTINUOUS" });
  return {
    story: `InterestAction with Percent ${percent}, ${times === 1 ? "once" : `${times} times`}, on ${coins} coins`,
    resources: coins,
    rules: [{ ...payment, condition }],
  };
}

function paid(context: CheckContext<TowerDefense>, deposit: Deposit, times: number = 1): Scene {
  return scenesOf(context, "interestAction", interestSetup(deposit, times), [times * STEP])[0];
}

function interestOn(coins: number, percent: number): number {
  return Math.floor((coins * percent) / 100);
}

function interestMistakes(context: CheckContext<TowerDefense>): Mistake[] {
  const scenes = context.optional(() => DEPOSITS.map((deposit) => paid(context, deposit)));
  if (!scenes) return [];
  const gains = scenes.map(({ resources }, index) => resources - DEPOSITS[index][0]);
  const gives = (
    formula: (coins: number, percent: number) => number,
    within: number = 0,
  ): boolean =>
    DEPOSITS.every((deposit, index) => Math.abs(gains[index] - formula(...deposit)) <= within);
  const isWhole = gains.every(Number.isInteger);
  const isOnlyByAHair = DEPOSITS.slice(0, -3).every(
    (deposit, index) => gains[index] === interestOn(...deposit),
  );
  const [{ score, lives }] = scenes;
  return [
    {
      when: gives(interestOn),
      hint: "The first payment is right, and a later one is not. Work each out from the coins that the player has then.",
    },
    {
      when: score !== 0 || lives !== 10,
      hint: "It changes another figure than the coins. The engine calls coins resources.",
    },
    {
      when:
        gives(() => 0) &&
        context.optional(() => paid(context, [1e6, 10]).resources) === 1e6 &&
        context.optional(() => paid(context, [100, 100]).resources) === 100,
      hint: "The coins do not change. Is the interest worked out from the coins, and then given to alter?",
    },
    {
      when:
        gives((coins, percent) => coins * Math.floor(percent / 100)) ||
        gives((coins, percent) => Math.floor(Math.floor(coins / 100) * percent), 0.5),
      hint: "It rounds too early. Only the finished interest is rounded down.",
    },
    {
      when: isOnlyByAHair,
      hint: "A fraction was rounded on the way. Multiply first, and divide last.",
    },
    {
      when: !isWhole && gives(interestOn, 1),
      hint: "Coins are whole, so the interest is rounded down.",
    },
    {
      when: gives((coins, percent) => Math.max(1, interestOn(coins, percent))),
      hint: "It pays a coin where less than one is due. Interest is rounded down, even to nothing.",
    },
    {
      when:
        gives((coins, percent) => (coins * percent) / 100, 1) &&
        gains[1] > interestOn(...DEPOSITS[1]),
      hint: "It can round up. Interest is always rounded down.",
    },
    {
      when: gives((coins, percent) => coins + interestOn(coins, percent), 1),
      hint: "alter adds to what the player has. Give it the interest only.",
    },
    { when: gives((coins, percent) => coins * percent, 1), hint: "Percent means hundredths." },
    {
      when: gives((_coins, percent) => percent, 1),
      hint: "It pays the same however many coins the player has. Percent is a share of those.",
    },
    {
      when: gives((coins, percent) => -Math.min(coins, interestOn(coins, percent)), 1),
      hint: "It takes the interest away. alter adds what it is given.",
    },
    {
      when:
        gains[0] > 0 &&
        context.optional(() => paid(context, [DEPOSITS[0][0], 70]).resources) ===
          scenes[0].resources,
      hint: "It pays the same whatever the Percent. Follow that value from create to your formula.",
    },
  ];
}

export function demandInterest(
  context: CheckContext<TowerDefense>,
  deposit: Deposit,
  times: number = 1,
): void {
  let [expected] = deposit;
  for (let time = 0; time < times; time++) expected += interestOn(expected, deposit[1]);
  const { resources, score, lives } = paid(context, deposit, times);
  const isRestAsItWas = score === 0 && lives === 10;
  demand(resources === expected && isRestAsItWas, () => ({
    ...told("interestAction", interestSetup(deposit, times)),
    expected: `${expected} coins`,
    got: `${resources} coins${isRestAsItWas ? "" : ", and a changed score or lives"}`,
    mistakes: interestMistakes(context),
  }));
}

export function demandExactInterest(context: CheckContext<TowerDefense>): void {
  for (const deposit of DEPOSITS) demandInterest(context, deposit);
  demandInterest(context, DEPOSITS[0], 2);
}
