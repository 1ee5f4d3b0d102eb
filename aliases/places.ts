export const ALIASES_FOLDER = "aliases";

/** Where an instructor's given code lay before there was games/. */
export const RELEASED_GIVEN_FOLDER = "kit/given";
