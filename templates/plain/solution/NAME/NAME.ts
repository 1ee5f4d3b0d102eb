/**
 * @file NAME.ts
 * @author The instructor
 * @date 2026-12-25
 *
 * Counts the vowels in a word.
 */

const VOWELS = "aeiou";

/**
 * Counts the vowels in a word, small or capital.
 * @param word any text
 * @returns how many of its letters are vowels
 */
export function countVowels(word: string): number {
  let count = 0;
  for (const letter of word.toLowerCase()) {
    if (VOWELS.includes(letter)) {
      count++;
    }
  }
  return count;
}
