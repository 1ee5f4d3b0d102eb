// What the build (kit/setup/bundles.ts) keeps out of the student's reach. In this bundle,
// `globalThis` is an object of jest's own, since jest keeps all its state there.
declare const REAL_GLOBAL: typeof globalThis;
declare const MATCHER_KEY: symbol;

/** The one that tests and student code see. */
export const realGlobal = REAL_GLOBAL;

/** In place of the name "asymmetricMatch", with which any object could claim to equal anything. */
export const matcherKey = MATCHER_KEY;
