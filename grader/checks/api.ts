// "bullseye-kit/checks": what a spec imports. docs/checks.md documents every name here.
export { demand, demandAnswer } from "./assertions";
export { checksFor, mainScenario } from "./declare";
export { figuresIn, wordsIn } from "./free-text";
export { ILLEGIBLE, readCanvas } from "./legibility";
export { colourGap } from "./raster";

export type { Box, Call, Point } from "../canvas/recording";
export type { WatchedCall } from "../sandbox/guest/protocol";
export type { CheckContext } from "./context";
export type { Drawing, Span } from "./drawing";
export type { Figure } from "./free-text";
export type { CanvasText } from "./legibility";
export type { Marker, Mismatch, Mistake } from "./mismatch";
export type { Colour, Raster } from "./raster";
