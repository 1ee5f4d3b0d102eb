// These stay with the instructor. They try the same rules on other inputs.
import { describe, expect, test } from "@jest/globals";
import { countVowels } from "./NAME";

describe("Counting", () => {
  test.each([
    ["", 0],
    ["Queueing", 5],
  ])("%j has %i", (word, count) => {
    expect(countVowels(word)).toBe(count);
  });
});
