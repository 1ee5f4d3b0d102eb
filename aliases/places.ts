export const ALIASES_FOLDER = "aliases";

/** Where an instructor's given code lay before there was games/. */
export const RELEASED_GIVEN_FOLDER = "kit/given";

/** Release 265aa2d kept no record of the files that it wrote. These say what they were. */
export const RELEASED_WORK_RECORD = "aliases/release-1/work.json";
export const RELEASED_EDITION_RECORD = "aliases/release-1/edition.json";
