import { createCanvas, loadImage } from "@napi-rs/canvas";

/** Opens a picture file with the library that did not draw it. */
export async function openPicture(source: string | Buffer) {
  const image = await loadImage(source);
  const ctx = createCanvas(image.width, image.height).getContext("2d");
  ctx.drawImage(image, 0, 0);
  const colourAt = (x: number, y: number) =>
    `#${Buffer.from(ctx.getImageData(x, y, 1, 1).data.subarray(0, 3)).toString("hex")}`;
  const coloursIn = (x: number, y: number, width: number, height: number) =>
    new Set(new Uint32Array(ctx.getImageData(x, y, width, height).data.buffer)).size;
  return { size: [image.width, image.height], colourAt, coloursIn };
}
