// The rules of SavingsCondition and InterestAction, for the visible cases and the hidden ones alike.
import { demand, demandAnswer } from "../../../grader/checks/api";
import type { Mistake, Trial } from "../../../grader/checks/api";
import type { Scene } from "../../../games/tower-defense/given";
import { rule, use } from "../../../games/tower-defense/given/sketch";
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
  trial: Trial<TowerDefense>,
  resources: number,
  amount: number,
  others: number = 1,
): boolean {
  return (
    scenesOf(trial, "savingsCondition", savingsSetup(resources, amount, others), [STEP])[0].score >
    others
  );
}

function savingsMistakes(trial: Trial<TowerDefense>, amount: number): Mistake[] {
  const probe = (resources: number, wanted: number, others?: number): boolean | undefined =>
    trial.optional(() => holds(trial, resources, wanted, others));
  const [below, equal, above] = [-1, 0, 1].map((gap) => probe(amount + gap, amount));
  const isAlike = below === equal && equal === above;
  return [
    [!below && !equal && above === true, '"At least" includes the amount itself.'],
    [
      below === true && !above,
      "It is true with too few coins, and false with plenty. Which way round is your comparison?",
    ],
    [!below && equal === true && !above, '"At least" includes more than the amount too.'],
    [
      probe(amount, amount, 1e6) !== equal,
      "It looks at another figure than the coins. The engine calls coins resources.",
    ],
    [
      isAlike && probe(0, 1e6) !== probe(1e6, 1e6 + 1) && probe(1e6, 1e7) === true,
      "It holds the coins against another number than Amount. Follow that value from create to your comparison.",
    ],
  ];
}

export function demandSavings(trial: Trial<TowerDefense>, resources: number, amount: number): void {
  demandAnswer(holds(trial, resources, amount), resources >= amount, () => ({
    ...told("savingsCondition", savingsSetup(resources, amount)),
    mistakes: savingsMistakes(trial, amount),
  }));
}

export function demandSavingsOnlyWhile(trial: Trial<TowerDefense>): void {
  const saving = use("SavingsCondition", { Amount: 240, Classification: "CONTINUOUS" });
  const setup = {
    story:
      "a rule takes 100 coins in each step while SavingsCondition with Amount 240 is true, starting from 550",
    resources: 550,
    rules: [rule(saving, use("AlterResourcesAction", { Amount: -100 }))],
  };
  const [{ resources }] = scenesOf(trial, "savingsCondition", setup, [6 * STEP]);
  demand(resources === 150, () => ({
    expected: "150 coins left",
    got: `${resources} coins left`,
    mistakes: [
      [
        true,
        "Its answer depends on what it answered before. A condition tells only how things stand now.",
      ],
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

function paid(trial: Trial<TowerDefense>, deposit: Deposit, times: number = 1): Scene {
  return scenesOf(trial, "interestAction", interestSetup(deposit, times), [times * STEP])[0];
}

function interestOn(coins: number, percent: number): number {
  return Math.floor((coins * percent) / 100);
}

function interestMistakes(trial: Trial<TowerDefense>): Mistake[] {
  const scenes = trial.optional(() => DEPOSITS.map((deposit) => paid(trial, deposit)));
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
    [
      gives(interestOn),
      "The first payment is right, and a later one is not. Work each out from the coins that the player has then.",
    ],
    [
      score !== 0 || lives !== 10,
      "It changes another figure than the coins. The engine calls coins resources.",
    ],
    [
      gives(() => 0) &&
        trial.optional(() => paid(trial, [1e6, 10]).resources) === 1e6 &&
        trial.optional(() => paid(trial, [100, 100]).resources) === 100,
      "The coins do not change. Is the interest worked out from the coins, and then given to alter?",
    ],
    [
      gives((coins, percent) => coins * Math.floor(percent / 100)) ||
        gives((coins, percent) => Math.floor(Math.floor(coins / 100) * percent), 0.5),
      "It rounds too early. Only the finished interest is rounded down.",
    ],
    [isOnlyByAHair, "A fraction was rounded on the way. Multiply first, and divide last."],
    [!isWhole && gives(interestOn, 1), "Coins are whole, so the interest is rounded down."],
    [
      gives((coins, percent) => Math.max(1, interestOn(coins, percent))),
      "It pays a coin where less than one is due. Interest is rounded down, even to nothing.",
    ],
    [
      gives((coins, percent) => (coins * percent) / 100, 1) &&
        gains[1] > interestOn(...DEPOSITS[1]),
      "It can round up. Interest is always rounded down.",
    ],
    [
      gives((coins, percent) => coins + interestOn(coins, percent), 1),
      "alter adds to what the player has. Give it the interest only.",
    ],
    [gives((coins, percent) => coins * percent, 1), "Percent means hundredths."],
    [
      gives((_coins, percent) => percent, 1),
      "It pays the same however many coins the player has. Percent is a share of those.",
    ],
    [
      gives((coins, percent) => -Math.min(coins, interestOn(coins, percent)), 1),
      "It takes the interest away. alter adds what it is given.",
    ],
    [
      gains[0] > 0 &&
        trial.optional(() => paid(trial, [DEPOSITS[0][0], 70]).resources) === scenes[0].resources,
      "It pays the same whatever the Percent. Follow that value from create to your formula.",
    ],
  ];
}

export function demandInterest(
  trial: Trial<TowerDefense>,
  deposit: Deposit,
  times: number = 1,
): void {
  let [expected] = deposit;
  for (let time = 0; time < times; time++) expected += interestOn(expected, deposit[1]);
  const { resources, score, lives } = paid(trial, deposit, times);
  const isRestAsItWas = score === 0 && lives === 10;
  demand(resources === expected && isRestAsItWas, () => ({
    ...told("interestAction", interestSetup(deposit, times)),
    expected: `${expected} coins`,
    got: `${resources} coins${isRestAsItWas ? "" : ", and a changed score or lives"}`,
    mistakes: interestMistakes(trial),
  }));
}

export function demandExactInterest(trial: Trial<TowerDefense>): void {
  for (const deposit of DEPOSITS) demandInterest(trial, deposit);
  demandInterest(trial, DEPOSITS[0], 2);
}
