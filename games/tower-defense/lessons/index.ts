import { showLayers } from "bullseye-kit/notebook";
import { FIELD_SIZE } from "../given";
import type { Scene } from "../given";
import { drawGround, drawRange, drawSprites } from "../view/field";
import type * as Api from "./api";

const FIELD_SCALE = 0.45;

export const showField: typeof Api.showField = (engine) => {
  const { sprites } = engine.execute(0) as Scene;
  const draw = (ctx: CanvasRenderingContext2D): void => {
    drawGround(ctx, engine.getBackground(), engine.getPaths(), () => undefined);
    for (const sprite of sprites) if (sprite.range) drawRange(ctx, sprite, sprite.range);
    drawSprites(ctx, sprites, () => undefined);
  };
  showLayers([draw], { width: FIELD_SIZE, scale: FIELD_SCALE });
};
