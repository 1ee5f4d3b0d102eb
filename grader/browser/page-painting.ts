import type { Surface } from "../canvas/surface";
import { setHost } from "../host";
import type { Host } from "../host";
import { clock } from "./clock";
import { isBlank } from "./is-blank";

function surface(width: number, height: number): Omit<Surface, "encode"> {
  const image = Object.assign(document.createElement("canvas"), { width, height });
  return {
    image,
    ctx: image.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D,
  };
}

/** For a page that only paints recordings and looks at their pixels, and so needs no more of a host. */
export function paintInThisPage(): void {
  setHost({ clock, isBlank, renderer: () => ({ surface }) } as unknown as Host);
}
