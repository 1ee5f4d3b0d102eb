// Helpers for looking at the given code, and at what it does.
import { listingHtml } from "../../../grader/report/html-parts";
import { InputError } from "../../../grader/base/errors";
import { readText } from "../../../grader/node/files";
import { filesUnder, inPackage } from "../../../grader/node/paths";
import { listed } from "../../../grader/base/words";
import { picture } from "../../../grader/canvas/picture";
import { drawGround, drawRange, drawSprites } from "../view/field";
import { FIELD_SIZE } from "../given";
import type { Point, Scene } from "../given";
import { display, tslab } from "../../../kit/student/notebook/helpers/output";

const FIELD_SCALE = 0.45;

export function showField(engine: {
  execute(seconds: number): object;
  getBackground(): string;
  getPaths(): Point[][];
}): void {
  const { sprites } = engine.execute(0) as Scene;
  const draw = (ctx: CanvasRenderingContext2D): void => {
    drawGround(ctx, engine.getBackground(), engine.getPaths(), () => undefined);
    for (const sprite of sprites) if (sprite.range) drawRange(ctx, sprite, sprite.range);
    drawSprites(ctx, sprites, () => undefined);
  };
  tslab.display.png(
    picture([{ width: FIELD_SIZE, height: FIELD_SIZE, draw }], { scale: FIELD_SCALE }).encode(),
  );
}

export function showSource(file: string): void {
  const files = filesUnder(inPackage("kit", "given"));
  if (!files.includes(file))
    throw new InputError(`There is no given file "${file}". They are ${listed(files)}.`);
  display(listingHtml({ name: file, text: readText(inPackage("kit", "given", file)) }));
}
