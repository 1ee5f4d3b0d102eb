import { FONTS, loadImage } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, Frame } from "bullseye-kit/games";
import { imageSize } from "image-size";
import type { OpenedGame } from "./bundle";
import { FIELD_SIZE } from "./given";
import { SECONDS_RANGE, withGame } from "./headless";
import type { Moment } from "./headless";
import { drawGround, drawSprites } from "./view/field";
import type { ImageSource } from "./view/field";

const STRIP_HEIGHT = 44;
const FRAME_SECONDS = 0.1;
const MAX_FRAMES = 600;
const MAX_PIXELS = 25_000_000;

/** A small file can hold a picture that would fill all memory. */
async function decoded(bytes: Uint8Array): Promise<CanvasImageSource | undefined> {
  const { width, height } = imageSize(bytes);
  return width * height <= MAX_PIXELS ? loadImage(bytes) : undefined;
}

/** An image that cannot be decoded is drawn as a plain shape, like a missing one. */
export async function imagesOf({ game, assets }: OpenedGame): Promise<ImageSource> {
  const images = new Map<string, CanvasImageSource | undefined>();
  for (const name of [
    ...game.prototypes.map(({ image }) => image),
    ...game.levels.map(({ background }) => background),
  ]) {
    const [, base64] =
      /^data:image\/(?:png|jpeg|gif|webp);base64,(.*)$/s.exec(
        Object.hasOwn(assets, name) ? assets[name] : name,
      ) ?? [];
    if (base64 && !images.has(name))
      images.set(name, await decoded(Buffer.from(base64, "base64")).catch(() => undefined));
  }
  return (name) => images.get(name);
}

export function frameOf(
  { scene, status, level, background, paths }: Moment,
  images: ImageSource,
): Frame {
  const draw = (ctx: CanvasRenderingContext2D): void => {
    drawGround(ctx, background, paths, images);
    drawSprites(ctx, scene.sprites, images);
    ctx.fillStyle = "#14213a";
    ctx.fillRect(0, FIELD_SIZE, FIELD_SIZE, STRIP_HEIGHT);
    Object.assign(ctx, {
      fillStyle: "#f1f4fa",
      font: `20px "${FONTS.normal.family}"`,
      textAlign: "center",
    });
    const progress =
      status === "playing" ? `Wave ${scene.wavesStarted}/${scene.waveCount}` : `Game ${status}`;
    ctx.fillText(
      `Level ${level}    ${progress}    Lives ${scene.lives}    Coins ${scene.resources}    Score ${scene.score}`,
      FIELD_SIZE / 2,
      FIELD_SIZE + 29,
      FIELD_SIZE,
    );
  };
  return [{ width: FIELD_SIZE, height: FIELD_SIZE + STRIP_HEIGHT, draw }];
}

export function render(compiled: CompiledHandIn, args: Arguments): Promise<Frame> {
  return withGame(compiled, args, async (opened, advance) =>
    frameOf(advance(args.number("seconds", SECONDS_RANGE) ?? 0), await imagesOf(opened)),
  );
}

/** A long game is sped up, to keep the film to a minute. */
export function animate(
  compiled: CompiledHandIn,
  args: Arguments,
  addFrame: (frame: Frame, seconds: number) => void,
): Promise<void> {
  return withGame(compiled, args, async (opened, advance) => {
    const seconds = args.number("seconds", SECONDS_RANGE) ?? 20;
    const frames = Math.max(1, Math.min(MAX_FRAMES, Math.round(seconds / FRAME_SECONDS)));
    const images = await imagesOf(opened);
    for (let frame = 1; frame <= frames; frame++) {
      const moment = advance((frame * seconds) / frames);
      addFrame(frameOf(moment, images), moment.status === "playing" ? FRAME_SECONDS : 2);
      if (moment.status !== "playing") return;
    }
  });
}
