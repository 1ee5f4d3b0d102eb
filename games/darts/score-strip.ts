/** The canvas of a game is this much taller than its board, as the handout says. The kit takes only types from spec/, which is not built. */
export const SCORE_STRIP = 40;
