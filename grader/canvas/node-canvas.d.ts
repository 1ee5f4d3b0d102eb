// What student code gets from `import ... from "canvas"`: the standard types, under the names that node-canvas gives them.
export type CanvasRenderingContext2D = globalThis.CanvasRenderingContext2D;
export type SKRSContext2D = globalThis.CanvasRenderingContext2D;
export type CanvasGradient = globalThis.CanvasGradient;
export type CanvasPattern = globalThis.CanvasPattern;
export type ImageData = globalThis.ImageData;
export type TextMetrics = globalThis.TextMetrics;
export type DOMMatrix = globalThis.DOMMatrix;
export type DOMPoint = globalThis.DOMPoint;
export type Path2D = globalThis.Path2D;
export type Canvas = HTMLCanvasElement;
