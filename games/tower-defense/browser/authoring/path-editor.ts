import { element } from "bullseye-kit/game-page";
import type { Address } from "../../format/description";
import { distanceBetween, FIELD_SIZE } from "../../given";
import type { Game, Point, Wave } from "../../given";
import { drawDirection, drawGround } from "../../view/field";
import { box, button, contextOf, pointOn } from "../controls";
import { drawWith, images } from "../pictures";
import type { EditorContext } from "./editor-context";
import { setAt, valueAt } from "./history";
import { pointsOf, roadsOf } from "./roads";

const HANDLE_RADIUS = 16;
const GRID = 10;
/** A hand moves a little in a click, which must not move the point that it only selects. */
const SLIP_PIXELS = 4;

/** A point on or beyond the edge has its handle just inside, where it can be read and caught. */
function handleOf(point: Point): Point {
  const [x, y] = [point.x, point.y].map((value) =>
    Math.max(HANDLE_RADIUS, Math.min(FIELD_SIZE - HANDLE_RADIUS, value)),
  );
  return { x, y };
}

function isOnLine(point: Point, from: Point, to: Point): boolean {
  const length = distanceBetween(from, to);
  const offset =
    Math.abs((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)) / length;
  return (
    offset < HANDLE_RADIUS &&
    Math.max(distanceBetween(from, point), distanceBetween(to, point)) < length
  );
}

/** Draws a path on the field. A wave's spawn point is handled as the first point of its path. */
export class PathEditor {
  public readonly root: HTMLElement;
  private readonly canvas = element("canvas", {
    width: FIELD_SIZE,
    height: FIELD_SIZE,
    tabIndex: 0,
    role: "application",
    ariaLabel: "Path drawing",
  });
  private readonly remove = button("Remove point", () => this.removeSelected());
  private readonly wave?: Address;
  private selected = -1;
  private drag?: object;
  /** Where the pointer went down, until it has left that place. */
  private pressedAt?: Point;

  /** @param others the waves that share this wave's road */
  public constructor(
    private readonly editor: EditorContext,
    private readonly address: Address,
    private readonly others: Address[] = [],
  ) {
    const { canvas } = this;
    this.wave = address.at(-3) === "waves" ? address.slice(0, -1) : undefined;
    canvas.onpointerdown = (event): void => this.press(event);
    canvas.onpointermove = (event): void => {
      if (this.pressedAt && distanceBetween(this.pressedAt, event) < SLIP_PIXELS) return;
      this.pressedAt = undefined;
      if (this.drag && this.selected < this.points.length)
        this.write(this.points.with(this.selected, this.snapped(event)), this.drag);
    };
    canvas.onlostpointercapture = (): undefined => (this.drag = undefined);
    canvas.onkeydown = ({ key }): void =>
      key === "Delete" || key === "Backspace" ? this.removeSelected() : undefined;
    canvas.oncontextmenu = (event): void => {
      event.preventDefault();
      this.selected = this.indexAt(event);
      this.removeSelected();
    };
    this.root = box(
      "path-editor",
      canvas,
      box(
        "row",
        this.remove,
        button("Clear path", () => this.write(this.points.slice(0, this.wave ? 1 : 0), {})),
      ),
      element(
        "small",
        {},
        `Click the field to add a point, or a line to bend it. Drag a point to move it, and right-click it to remove it.${this.wave ? " Enemies start at S, the spawn point." : ""}`,
      ),
    );
    editor.watch(() => drawWith(this.background, () => this.draw()));
  }

  private get background(): string {
    const level = this.editor.game.levels.at(this.wave ? Number(this.wave[1]) : 0);
    return this.editor.artOf(level?.background ?? "");
  }

  /** All those of the level, so that one road can be drawn with the others in view. */
  private get roads(): Point[][] {
    if (!this.wave) return [this.points];
    const level = this.editor.game.levels[Number(this.wave[1])];
    return roadsOf(level).map(({ waves }) => pointsOf(level.waves[waves[0]]));
  }

  /** Text that is not yet a path or a number is drawn as nothing. */
  private get points(): Point[] {
    if (this.wave) return pointsOf(valueAt<Wave>(this.editor.game, this.wave));
    const path = valueAt<Point[] | string>(this.editor.game, this.address);
    return Array.isArray(path) ? path : [];
  }

  private get canRemove(): boolean {
    return (
      this.selected >= 0 &&
      this.selected < this.points.length &&
      this.points.length > (this.wave ? 1 : 0)
    );
  }

  /** Drawing would replace what is typed with the little that can be drawn of it. */
  private get isHalfTyped(): boolean {
    const { game } = this.editor;
    const { x = 0, y = 0 } = this.wave ? valueAt<Wave>(game, this.wave) : {};
    return [x, y, valueAt(game, this.address)].some((value) => typeof value === "string");
  }

  private write(points: Point[], gesture: object): void {
    if (this.isHalfTyped)
      return this.editor.say(
        "Finish the typed path or spawn point first, or undo it. Then you can draw.",
      );
    this.editor.adjust((game: Game) => {
      if (!this.wave) return setAt(game, this.address, points);
      for (const wave of [this.wave, ...this.others])
        Object.assign(valueAt<Wave>(game, wave), points[0], { path: points.slice(1) });
    }, gesture);
  }

  private snapped(event: MouseEvent): Point {
    const { x, y } = pointOn(this.canvas, event);
    return { x: GRID * Math.round(x / GRID), y: GRID * Math.round(y / GRID) };
  }

  private indexAt(event: MouseEvent): number {
    return this.points.findLastIndex(
      (point) =>
        distanceBetween(handleOf(point), pointOn(this.canvas, event)) <= 1.5 * HANDLE_RADIUS,
    );
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    [this.drag, this.pressedAt, this.selected] = [{}, event, this.indexAt(event)];
    if (this.selected >= 0) return this.draw();
    const [points, point] = [this.points, this.snapped(event)];
    const bent = points.findIndex(
      (to, index) => index > 0 && isOnLine(point, points[index - 1], to),
    );
    this.selected = bent < 0 ? points.length : bent;
    this.write(points.toSpliced(this.selected, 0, point), this.drag);
  }

  private removeSelected(): void {
    if (!this.canRemove) return;
    const points = this.points.toSpliced(this.selected, 1);
    [this.selected, this.drag] = [-1, undefined];
    this.write(points, {});
  }

  private draw(): void {
    const [ctx, points] = [contextOf(this.canvas), this.points];
    drawGround(ctx, this.background, this.roads, images);
    drawDirection(ctx, points, "#1b2333");
    Object.assign(ctx, {
      font: "bold 19px system-ui",
      textAlign: "center",
      textBaseline: "middle",
      strokeStyle: "#1b2333",
      lineWidth: 3,
    });
    points.forEach((point, index) => {
      const isSpawn = this.wave !== undefined && index === 0;
      const { x, y } = handleOf(point);
      ctx.beginPath();
      ctx.arc(x, y, HANDLE_RADIUS, 0, 2 * Math.PI);
      const usualColour = isSpawn ? "#8ee3ff" : "#ffffff";
      ctx.fillStyle = index === this.selected ? "#ffb84d" : usualColour;
      ctx.fill();
      ctx.stroke();
      ctx.fillStyle = "#1b2333";
      ctx.fillText(isSpawn ? "S" : String(this.wave ? index : index + 1), x, y + 1);
    });
    this.remove.disabled = !this.canRemove;
  }
}
