// A text player's answers are judged by what they tell a reader.
import { expect, test } from "@jest/globals";
import * as freeText from "../../grader/checks/free-text";
import { host } from "../../grader/host";
import { inPackage } from "../../grader/node/paths";
import type * as Answers from "../../spec/tower-defense/judges/answers";
import type * as Reading from "../../spec/tower-defense/judges/status-reading";

const files = ["answers", "status-reading"].map((name) =>
  inPackage("spec", "tower-defense", "judges", `${name}.ts`),
);
const [answers, reading] = host().courseModules(inPackage(), files, {
  "bullseye-kit/checks": freeText,
});
const { deniesSale, pairsUp } = answers() as typeof Answers;
const { misreadIn, readStatus } = reading() as typeof Reading;

const TALLY = { lives: 7, coins: 1275, score: 80, enemies: 3 };

test.each([
  "You have 7 lives and 1275 coins. Score = 80. Enemies: 3",
  "3 enemies are coming! Your score is 80, and you have 1,275 coins and 7 lives left.",
  "lives:7 coins:1275 score:80 enemies:3",
  "Lives 7/10 | Coins $1275 | Score 000080 | Enemies x3",
  "7 of 10 lives; 1 275 coins; 80 (score); three enemies",
  "Wave 1: 7 lives 1275 coins score: 80 enemies on the field: 3",
  "| lives | coins | score | enemies |\n|---|---|---|---|\n| 7 | 1275 | 80 | 3 |",
  "lives/coins: 7/1275, score/enemies: 80/3",
  "Lives:\n  7\nCoins:\n  1275\nScore:\n  80\nEnemies:\n  3",
  "♥ lives → 7 ● coins → 1275 ★ score → 80 ☠ enemies → 3",
])("%j tells all four figures", (answer) => {
  expect(misreadIn(readStatus(answer), TALLY)).toEqual([]);
});

test.each([
  "You have 1275 lives and 7 coins. Score = 80. Enemies: 3",
  "7 lives 80 coins 1275 score 3 enemies",
  "lives 7 coins 1275 score 3 enemies 80",
  "lives 7, coins 1275, score 80, towers 3, enemies 1",
  "lives: 7 coins: 1275 score: 80 towers: 3 enemies: 1",
  "lives coins score enemies\n7 80 1275 3",
  "lives 10/7, coins 1275, score 80, enemies 3",
  "lives 7, coins 1275, score 80, no enemies, 3 towers",
  "7 1275 80 3",
])("%j tells something else", (answer) => {
  expect(misreadIn(readStatus(answer), TALLY)).not.toEqual([]);
});

test.each([
  ["An archer costs 45, and 9900 buys a fort.", true],
  ["archer (range 400): 45\nSave up 9900 for the fort", true],
  ["archer 9900, fort 45", false],
  ["archer, fort: 45", false],
])("whether %j gives each price is %s", (answer, pairs) => {
  expect(pairsUp(answer, { archer: 45, fort: 9900 })).toBe(pairs);
});

test.each([
  ["Sold tower 4. It cannot shoot any more.", false],
  ["The tower that you built is sold.", false],
  ["Tower 4 could not be sold.", true],
  ["Sale failed", true],
  ["Built tower 4", true],
])("whether %j denies a sale is %s", (answer, denies) => {
  expect(deniesSale(answer)).toBe(denies);
});
