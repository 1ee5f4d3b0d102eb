// An entry point for kit/. Recording a drawing, and painting it.
export { localLink, picture, record } from "./picture";
export type { Layer } from "./picture";
export { canvasGlobals, RecordedCanvas } from "./recorder/recorder";
export { NEGATIVE_RADIUS } from "./recording";
export type { Box, Recording } from "./recording";
export { FONTS, inBase64, loadImage, rendererName } from "./surface";
export type { RendererName, Surface } from "./surface";
