// An author's own images, and the small pictures on buttons.
import { element } from "bullseye-kit/game-page";
import { FIELD_SIZE } from "../given";
import type { Game, Prototype } from "../given";
import { drawGround, drawSprite } from "../view/field";
import { contextOf } from "./controls";

const ICON_SIZE = 96;
const PREVIEW_SIZE = 400;

interface Loading {
  image: HTMLImageElement;
  settled: Promise<unknown>;
}

// Not a Map, which would compare the whole of a long data: URL for every sprite on every frame. An object's keys are interned.
const loading: Record<string, Loading | undefined> = {};

/** Only an image that is held in the game itself is loaded, so a game file can never make the page fetch anything. */
function loadingOf(name: string): Loading | undefined {
  if (!name.startsWith("data:")) return undefined;
  if (!loading[name]) {
    const image = element("img", { src: name });
    loading[name] = { image, settled: Promise.allSettled([image.decode()]) };
  }
  return loading[name];
}

export function images(name: string): HTMLImageElement | undefined {
  const image = loadingOf(name)?.image;
  return image?.complete && image.naturalWidth > 0 ? image : undefined;
}

/** Draws now, and again when the image has been decoded. */
export function drawWith(name: string, draw: () => void): void {
  draw();
  if (!images(name)) void loadingOf(name)?.settled.then(draw);
}

export function spriteIcon({
  image,
  archetype,
  width,
  height,
}: Pick<Prototype, "image" | "archetype" | "width" | "height">): HTMLCanvasElement {
  const canvas = element("canvas", {
    className: "icon",
    width: ICON_SIZE,
    height: ICON_SIZE,
    ariaHidden: "true",
  });
  const scale = (0.9 * ICON_SIZE) / Math.max(width, height);
  drawWith(image, () => {
    contextOf(canvas).clearRect(0, 0, ICON_SIZE, ICON_SIZE);
    drawSprite(
      contextOf(canvas),
      {
        image,
        archetype,
        x: ICON_SIZE / 2,
        y: ICON_SIZE / 2,
        width: width * scale,
        height: height * scale,
      },
      images,
    );
  });
  return canvas;
}

/** The first level's ground, with the game's towers and enemies along its foot. */
export function gamePreview({ levels, sequence, prototypes }: Game): HTMLCanvasElement {
  const canvas = element("canvas", {
    width: PREVIEW_SIZE,
    height: PREVIEW_SIZE,
    ariaHidden: "true",
  });
  const { background = "", waves = [] } = levels.find(({ id }) => id === sequence[0]) ?? {};
  const paths = waves.map(({ x, y, path }) => [{ x, y }, ...path]);
  const cast = prototypes
    .filter(({ archetype }) => archetype === "TOWER" || archetype === "ENEMY")
    .slice(0, 7);
  const ctx = contextOf(canvas);
  ctx.scale(PREVIEW_SIZE / FIELD_SIZE, PREVIEW_SIZE / FIELD_SIZE);
  drawWith(background, () => {
    drawGround(ctx, background, paths, images);
    cast.forEach(({ image, archetype }, index) =>
      drawSprite(
        ctx,
        { image, archetype, x: 70 + 110 * index, y: 730, width: 92, height: 92 },
        images,
      ),
    );
  });
  return canvas;
}
