/** Like Math.random: a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A generator that gives the same numbers for the same seed, in every JavaScript engine. */
export function seededRandom(seed: number | string): Random {
  let state = 0x811c9dc5;
  for (const letter of String(seed)) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);
  return (): number => {
    // A counter through an integer hash (the SplitMix construction).
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** A whole number from low to high, both included. */
export function randomWhole(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

/** While `work` runs, Math.random is this generator, so that an answer's luck can be repeated. */
export function withRandom<Value>(random: Random, work: () => Value): Value {
  const usual = Math.random;
  Math.random = random;
  try {
    return work();
  } finally {
    Math.random = usual;
  }
}
