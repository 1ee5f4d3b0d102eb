// "bullseye-kit/basics": small tools for a course's checks, games and pages. They run anywhere.
export { digest } from "./digest";
export { decodeText, doubtAbout } from "./encoding";
export { median, sum } from "./lists";
export { randomWhole, seededRandom, withRandom } from "./random";
export type { Random } from "./random";
export { fitsForm, textFormOf } from "./text-form";
export type { TextForm } from "./text-form";
export type { Variation } from "./variation";
export { asCode, counted, listed, printable, rounded, shortened } from "./words";
