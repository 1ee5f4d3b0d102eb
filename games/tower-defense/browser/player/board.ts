import { element } from "bullseye-kit/game-page";
import { FIELD_SIZE } from "../../given";
import type { Point, SpriteView, TowerOffer } from "../../given";
import { drawGround, drawRange, drawSprite, drawSprites } from "../../view/field";
import { contextOf, onField, pointOn } from "../controls";
import { drawWith, images } from "../pictures";
import type { Commands, LevelView } from "./commands";

const KEY_STEP = 20;
const ARROWS: Record<string, number[] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The field on the screen, with the tower that is in hand or selected. */
export class Board {
  public readonly canvas = element("canvas", {
    width: FIELD_SIZE,
    height: FIELD_SIZE,
    tabIndex: 0,
    role: "application",
    ariaLabel: "The field. Arrow keys move the pointer, and Enter builds or selects.",
  });
  private ground = element("canvas");
  private towers: SpriteView[] = [];
  private pointer?: Point;
  private selectedId?: number;
  private offer?: TowerOffer;

  public constructor(private readonly commands: Commands) {
    const { canvas } = this;
    canvas.onpointermove = (event): Point => (this.pointer = pointOn(canvas, event));
    canvas.onpointerleave = (): undefined => (this.pointer = undefined);
    canvas.onclick = (event): void => this.press(pointOn(canvas, event));
    canvas.oncontextmenu = (event): void => {
      event.preventDefault();
      this.hold(undefined);
    };
    canvas.onkeydown = (event): void => {
      const [arrow, { x, y }] = [
        ARROWS[event.key],
        this.pointer ?? { x: FIELD_SIZE / 2, y: FIELD_SIZE / 2 },
      ];
      if (arrow) this.pointer = onField({ x: x + KEY_STEP * arrow[0], y: y + KEY_STEP * arrow[1] });
      else if (event.key === "Enter") this.press({ x, y });
      else return;
      event.preventDefault();
    };
  }

  public get held(): TowerOffer | undefined {
    return this.offer;
  }

  public get selected(): SpriteView | undefined {
    return this.towers.find(({ id }) => id === this.selectedId);
  }

  /** Why the tower in hand cannot go where the pointer is. */
  public get refusal(): string | undefined {
    return (
      this.offer &&
      this.pointer &&
      this.commands.refusalToPlace(this.offer.prototypeId, this.pointer)
    );
  }

  public hold(offer: TowerOffer | undefined): void {
    [this.offer, this.selectedId] = [offer, undefined];
  }

  public showLevel({ background, paths }: LevelView): void {
    const ground = (this.ground = element("canvas", { width: FIELD_SIZE, height: FIELD_SIZE }));
    drawWith(background, () => drawGround(contextOf(ground), background, paths, images));
    this.hold(undefined);
  }

  public draw(sprites: SpriteView[]): void {
    this.towers = sprites.filter(({ archetype }) => archetype === "TOWER");
    const { offer, pointer, selected } = this;
    const ctx = contextOf(this.canvas);
    ctx.drawImage(this.ground, 0, 0);
    for (const tower of new Set([selected, offer ? undefined : pointer && this.towerAt(pointer)]))
      if (tower) drawRange(ctx, tower, tower.range ?? 0);
    drawSprites(ctx, sprites, images);
    if (selected) this.outline(selected, "#ffffff");
    if (!offer) return pointer && this.outline({ ...pointer, width: 4, height: 4 }, "#1b2333");
    if (!pointer) return;
    drawRange(ctx, pointer, offer.range);
    ctx.globalAlpha = 0.65;
    drawSprite(ctx, { ...offer, ...pointer, archetype: "TOWER" }, images);
    ctx.globalAlpha = 1;
    if (this.refusal) this.outline({ ...offer, ...pointer }, "#d00000");
  }

  private outline(
    { x, y, width, height }: Point & { width: number; height: number },
    strokeStyle: string,
  ): void {
    Object.assign(contextOf(this.canvas), { strokeStyle, lineWidth: 3 }).strokeRect(
      x - width / 2 - 2,
      y - height / 2 - 2,
      width + 4,
      height + 4,
    );
  }

  private towerAt(point: Point): SpriteView | undefined {
    return this.towers.findLast(
      ({ x, y, width, height }) =>
        Math.abs(x - point.x) <= width / 2 && Math.abs(y - point.y) <= height / 2,
    );
  }

  private press(point: Point): void {
    const tower = this.towerAt(point);
    if (this.offer && !tower) this.commands.place(this.offer.prototypeId, point);
    else [this.offer, this.selectedId] = [undefined, tower?.id];
  }
}
