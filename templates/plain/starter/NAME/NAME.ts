/**
 * @file NAME.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

export function countVowels(word: string): number {
  // TODO: count each a, e, i, o and u, small or capital.
  throw new Error("Not started: countVowels");
}
