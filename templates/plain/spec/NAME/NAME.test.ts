// Ordinary jest tests. Each top-level `describe` is a step.
import { describe, expect, test } from "@jest/globals";
import { countVowels } from "./NAME";

describe("Counting", () => {
  test("each vowel counts, as often as it comes", () => {
    expect(countVowels("banana")).toBe(3);
  });

  test("a word without vowels has none", () => {
    expect(countVowels("rhythm")).toBe(0);
  });

  test("capitals count too", () => {
    expect(countVowels("EDUCATION")).toBe(5);
  });
});
