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

/** A canvas ignores what is no colour, and then still has the one from before. */
function readColour(css: string): string | undefined {
  const { ctx } = surface(1, 1);
  const [first, second] = ["black", "white"].map((before) => {
    ctx.fillStyle = before;
    ctx.fillStyle = css;
    return ctx.fillStyle;
  });
  return first === second ? first : undefined;
}

/** For a page that only paints recordings and looks at their pixels, and so needs no more of a host. */
export function paintInThisPage(): void {
  setHost({ clock, isBlank, readColour, renderer: () => ({ surface }) } as unknown as Host);
}
