// Finds answers that are more alike than the class explains. This is a lead for a person, and never changes a grade.
export interface SimilarPair {
  ids: [string, string];
  /** From 0 to 1. */
  similarity: number;
  /** The fingerprints that they share, without the common ones. */
  shared: Set<number>;
}

export const SIMILAR = 0.6;
/** Fewer are shared by chance, as there are only so many ways to write a few lines. */
const MIN_SHARED = 30;
/** Only answers that share a fingerprint with at most this many holders are compared, which keeps the work in step with the class's size. */
const RARE = 20;
/** In a smaller class, "most" may be just the two who copied. */
const MIN_COMMON = 4;
const PARTNERS = 3;
/** Whole answers that are this alike are a lead even if most of the class has that answer. */
const NEARLY_THE_SAME = 0.97;

/** @param common how many must hold a fingerprint for it to say nothing */
function pairsAbove(
  answers: Map<string, Uint32Array>,
  starter: Set<number>,
  threshold: number,
  common: number,
): SimilarPair[] {
  const ids = [...answers.keys()].sort();
  const holders = new Map<number, number[]>();
  ids.forEach((id, index) =>
    answers
      .get(id)
      ?.forEach((hash) => (holders.get(hash) ?? holders.set(hash, []).get(hash))?.push(index)),
  );
  const countOf = (hash: number): number => holders.get(hash)?.length ?? 0;
  const telling = ids.map((id) =>
    (answers.get(id) as Uint32Array).filter((hash) => !starter.has(hash) && countOf(hash) < common),
  );
  const firstOfShape = new Map<string, number>();
  const pairs = new Map<string, SimilarPair>();
  telling.forEach((own, index) => {
    const votes = new Map<number, number>();
    for (const hash of own)
      if (countOf(hash) <= RARE)
        for (const other of holders.get(hash) ?? []) votes.set(other, (votes.get(other) ?? 0) + 1);
    votes.delete(index);
    // A large ring of identical answers has no rare fingerprint, so each is also compared with the first of its shape.
    const shape = `${own.length} ${own.reduce((sum, hash) => sum + hash, 0)}`;
    const twin = firstOfShape.get(shape) ?? void firstOfShape.set(shape, index);
    const likeliest = [...votes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, PARTNERS)
      .map(([other]) => other);
    const mine = new Set(own);
    for (const other of twin === undefined ? likeliest : [twin, ...likeliest]) {
      const shared = telling[other].filter((hash) => mine.has(hash));
      // Against the shorter answer, so that padding a copy hides nothing.
      const similarity = shared.length / Math.min(own.length, telling[other].length);
      const both = [ids[Math.min(index, other)], ids[Math.max(index, other)]] as [string, string];
      if (shared.length >= MIN_SHARED && similarity >= threshold)
        pairs.set(JSON.stringify(both), { ids: both, similarity, shared: new Set(shared) });
    }
  });
  return [...pairs.values()];
}

export function similarPairs(
  answers: Map<string, Uint32Array>,
  starter: Set<number>,
  threshold: number = SIMILAR,
): SimilarPair[] {
  const most = Math.max(MIN_COMMON, Math.floor(answers.size / 2) + 1);
  const all = [
    ...pairsAbove(answers, starter, NEARLY_THE_SAME, Infinity),
    ...pairsAbove(answers, starter, threshold, most),
  ];
  return [...new Map(all.map((pair) => [String(pair.ids), pair])).values()].sort(
    (a, b) => b.similarity - a.similarity || b.shared.size - a.shared.size,
  );
}

/** How many answers could not be in a pair, even as exact copies. */
export function countTooShort(answers: Map<string, Uint32Array>, starter: Set<number>): number {
  const ownSizes = [...answers.values()].map(
    (hashes) => hashes.filter((hash) => !starter.has(hash)).length,
  );
  return ownSizes.filter((size) => size < MIN_SHARED).length;
}
