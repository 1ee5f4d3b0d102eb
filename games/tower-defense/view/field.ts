// Draws the field. The browser and `render` both use this, and it knows nothing of the engine but its plain scene.
import { seededRandom } from "bullseye-kit/basics";
import { FIELD_SIZE } from "../given";
import type { Point, SpriteView } from "../given";
import { PATH_HALF_WIDTH } from "../given/engine/shop";
import { angleTo, distanceBetween, pointFrom } from "../given/geometry";
import { LANDSCAPES, paintArt, PLAIN_SHAPES, SPRITE_ART } from "./art";

/** Gives a game's own image, if it has been loaded. */
export type ImageSource = (name: string) => CanvasImageSource | undefined;

const ARROW_SPACING = 70;
const MAX_ARROWS = 40;

function builtIn<Art>(table: Record<string, Art>, name: string): Art | undefined {
  return name.startsWith("art:") && Object.hasOwn(table, name.slice(4))
    ? table[name.slice(4)]
    : undefined;
}

export function isBuiltInArt(name: string): boolean {
  return Boolean(builtIn(SPRITE_ART, name) ?? builtIn(LANDSCAPES, name));
}

function strokePath(
  ctx: CanvasRenderingContext2D,
  path: Point[],
  strokeStyle: string,
  lineWidth: number,
): void {
  Object.assign(ctx, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
  ctx.beginPath();
  for (const { x, y } of path) ctx.lineTo(x, y);
  ctx.stroke();
}

/** Arrowheads along a path, to show which way it runs. */
export function drawDirection(ctx: CanvasRenderingContext2D, path: Point[], colour: string): void {
  path.slice(1).forEach((to, index) => {
    const [from, length] = [path[index], distanceBetween(path[index], to)];
    const count =
      length < 20 ? 0 : Math.min(MAX_ARROWS, Math.max(1, Math.round(length / ARROW_SPACING)));
    for (let arrow = 0; arrow < count; arrow++) {
      const tip = pointFrom(from, angleTo(from, to), ((arrow + 0.5) * length) / count);
      strokePath(
        ctx,
        [
          pointFrom(tip, angleTo(from, to) + 140, 10),
          tip,
          pointFrom(tip, angleTo(from, to) - 140, 10),
        ],
        colour,
        3,
      );
    }
  });
}

/** All that stays the same for a whole level. */
export function drawGround(
  ctx: CanvasRenderingContext2D,
  background: string,
  paths: Point[][],
  images: ImageSource,
): void {
  const { ground, patch, plant, road, kerb } = builtIn(LANDSCAPES, background) ?? LANDSCAPES.meadow;
  const image = images(background);
  const random = seededRandom(background);
  const anywhere = (): Point => ({ x: random() * FIELD_SIZE, y: random() * FIELD_SIZE });
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, FIELD_SIZE, FIELD_SIZE);
  ctx.clip();
  ctx.fillStyle = ground;
  ctx.fillRect(0, 0, FIELD_SIZE, FIELD_SIZE);
  for (const spot of Array.from({ length: 26 }, anywhere))
    strokePath(
      ctx,
      [spot, { x: spot.x + 60 * random() + 1, y: spot.y }],
      patch,
      30 + 50 * random(),
    );
  for (const { x, y } of Array.from({ length: 70 }, anywhere))
    strokePath(
      ctx,
      [
        { x: x - 5, y: y - 7 },
        { x, y },
        { x, y: y - 10 },
        { x, y },
        { x: x + 5, y: y - 7 },
      ],
      plant,
      2,
    );
  if (image) ctx.drawImage(image, 0, 0, FIELD_SIZE, FIELD_SIZE);
  // An author's own picture may have its road painted on it already.
  ctx.globalAlpha = image ? 0.35 : 1;
  for (const path of paths) strokePath(ctx, path, kerb, 2 * PATH_HALF_WIDTH);
  for (const path of paths) strokePath(ctx, path, road, 2 * PATH_HALF_WIDTH - 8);
  for (const path of paths) drawDirection(ctx, path, kerb);
  ctx.restore();
}

export function drawRange(ctx: CanvasRenderingContext2D, { x, y }: Point, range: number): void {
  Object.assign(ctx, {
    fillStyle: "rgba(255, 255, 255, 0.16)",
    strokeStyle: "rgba(27, 35, 51, 0.55)",
    lineWidth: 1.5,
  });
  ctx.beginPath();
  ctx.arc(x, y, range, 0, 2 * Math.PI);
  ctx.fill();
  ctx.stroke();
}

/** Plain shapes would all look alike. */
function drawLabel(
  ctx: CanvasRenderingContext2D,
  { x, y, prototypeId = "" }: Point & Partial<SpriteView>,
): void {
  const label = prototypeId.slice(0, 10);
  ctx.save();
  Object.assign(ctx, {
    font: "bold 16px sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
    lineWidth: 4,
    strokeStyle: "#1b2333",
    fillStyle: "#ffffff",
  });
  ctx.strokeText(label, x, y);
  ctx.fillText(label, x, y);
  ctx.restore();
}

export function drawSprite(
  ctx: CanvasRenderingContext2D,
  sprite: Pick<SpriteView, "x" | "y" | "width" | "height" | "image" | "archetype"> &
    Partial<SpriteView>,
  images: ImageSource,
): void {
  const { x, y, width, height, health = 1 } = sprite;
  const image = images(sprite.image);
  if (sprite.isSlowed)
    strokePath(
      ctx,
      [
        { x, y },
        { x: x + 0.1, y },
      ],
      "rgba(150, 220, 255, 0.75)",
      1.25 * Math.max(width, height),
    );
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(((sprite.angle ?? 0) * Math.PI) / 180);
  ctx.scale(width / 2, height / 2);
  if (image) ctx.drawImage(image, -1, -1, 2, 2);
  else
    paintArt(
      ctx,
      builtIn(SPRITE_ART, sprite.image) ??
        PLAIN_SHAPES[sprite.archetype] ??
        PLAIN_SHAPES.UNCLASSIFIED,
    );
  ctx.restore();
  if (!image && !isBuiltInArt(sprite.image) && sprite.archetype !== "PROJECTILE")
    drawLabel(ctx, sprite);
  if (health >= 1) return;
  const [left, top] = [x - 16, y - height / 2 - 7];
  strokePath(
    ctx,
    [
      { x: left, y: top },
      { x: left + 32, y: top },
    ],
    "#1b2333",
    7,
  );
  strokePath(
    ctx,
    [
      { x: left, y: top },
      { x: left + 32 * health, y: top },
    ],
    "#9df07c",
    3.5,
  );
}

/** Projectiles go on top. */
export function drawSprites(
  ctx: CanvasRenderingContext2D,
  sprites: SpriteView[],
  images: ImageSource,
): void {
  for (const isOnTop of [false, true])
    for (const sprite of sprites)
      if ((sprite.archetype === "PROJECTILE") === isOnTop) drawSprite(ctx, sprite, images);
}
