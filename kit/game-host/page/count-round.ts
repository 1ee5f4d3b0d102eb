/** What a student's code calls `countRound` of loop-limit.ts. It stands apart from counted-loops.ts, which brings a parser along. */
export const COUNT_ROUND = "__countRound";
