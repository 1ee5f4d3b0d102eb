// "Which line drew this?": a picture, replayed mark by mark. This runs in a page.
import { html } from "../../base/html";
import type { Box, Point } from "../../canvas/recording";
import type { Replay } from "../../result";
import { FATES, pixelFacts, stepFacts } from "./facts";
import type { SourceLines } from "./facts";
import { drawScene, shareOf, viewOf } from "./scene";
import { boundsOf, fateOf, stepsAt, stepsOf } from "./steps";
import type { Step } from "./steps";

const CANVAS_WIDTH = 720;
/** Looking at a mark takes a painting of its own, so only these many are searched for trouble. */
const MOST_SEARCHED = 300;
const MOST_FLAGGED = 6;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const SHORT_FATES: Record<string, string> = {
  "never-inked": "never inked",
  "off-canvas": "off the canvas",
  "empty": "paints nothing",
};

export class Viewer {
  public readonly root = document.createElement("div");
  private readonly steps: Step[];
  private view: Box;
  private pointer: Point;

  public constructor(
    private readonly replay: Replay,
    private readonly sourceLines: SourceLines,
  ) {
    this.steps = stepsOf(replay);
    this.view = viewOf(replay);
    this.pointer = { x: Math.floor(replay.width / 2), y: Math.floor(replay.height / 2) };
    this.root.className = "replay";
    this.root.innerHTML = this.layOut();
    if (this.steps.length === 0) return;
    this.listen();
    this.show(this.steps.length - 1);
  }

  private layOut(): string {
    const { steps, replay, view } = this;
    if (steps.length === 0) return html`<p>Nothing was drawn, or even planned.</p>`.markup;
    const troubles = steps
      .slice(0, MOST_SEARCHED)
      .map((step, index) => ({ index, fate: fateOf(replay, step) }))
      .filter(({ fate }) => fate in FATES);
    const height = Math.round((CANVAS_WIDTH * view.height) / view.width);
    return html`<div>
      <div class="scene" style="--shape: ${view.width / view.height}"><canvas width="${CANVAS_WIDTH}" height="${height}" tabindex="0" role="application"
        aria-label="The picture. Arrow keys choose a pixel, ten at a time with Shift."></canvas><i class="pointer" hidden></i></div>
      <label><input type="range" min="1" max="${steps.length}" aria-label="Mark"><output></output></label>
      <p class="pixel" role="status">Click a pixel to see which line painted it.</p>
    </div><div>
      <div class="facts-of-step" aria-live="polite"></div>
      <p>${troubles.slice(0, MOST_FLAGGED).map(({ index, fate }) => html`<button data-step="${index}">Mark ${index + 1}: ${SHORT_FATES[fate]}</button> `)}
      ${troubles.length > MOST_FLAGGED && `and ${troubles.length - MOST_FLAGGED} more`}</p>
    </div>`.markup;
  }

  private part<Part extends HTMLElement>(selector: string): Part {
    return this.root.querySelector(selector) as Part;
  }

  private listen(): void {
    const [slider, canvas] = [this.part<HTMLInputElement>("input"), this.part("canvas")];
    slider.oninput = (): void => this.show(slider.valueAsNumber - 1);
    for (const button of this.root.querySelectorAll("button"))
      button.onclick = (): void => this.show(Number(button.dataset.step));
    canvas.onclick = ({ offsetX, offsetY }): void => {
      const scale = this.view.width / canvas.clientWidth;
      this.pick({
        x: Math.floor(this.view.x + offsetX * scale),
        y: Math.floor(this.view.y + offsetY * scale),
      });
    };
    canvas.onkeydown = (event): void => {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      event.preventDefault();
      const [{ x, y }, stride] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
      this.pick({ x: this.pointer.x + x * stride, y: this.pointer.y + y * stride });
    };
  }

  private pick(point: Point): void {
    const { replay, steps } = this;
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    this.pointer = { x: within(point.x, replay.width), y: within(point.y, replay.height) };
    const touching = stepsAt(replay, steps, this.pointer);
    this.part(".pixel").textContent = pixelFacts(replay, steps, this.pointer, touching);
    this.part(".pointer").hidden = false;
    // The whole picture stays in view, so that the next pixel can be chosen from it.
    this.show(touching.at(0) ?? steps.length - 1, steps.length - 1);
  }

  /** @param paintedTo the last step that the picture holds */
  private show(index: number, paintedTo: number = index): void {
    const { replay, steps } = this;
    const fate = fateOf(replay, steps[index]);
    this.view = viewOf(
      replay,
      fate === "off-canvas" || fate === "never-inked" ? boundsOf(replay, steps[index]) : undefined,
    );
    const ctx = this.part<HTMLCanvasElement>("canvas").getContext("2d", {
      willReadFrequently: true,
    });
    drawScene(
      ctx as CanvasRenderingContext2D,
      replay,
      steps.slice(0, paintedTo + 1),
      steps[index],
      this.view,
    );
    Object.assign(this.part(".pointer").style, shareOf(this.pointer, this.view));
    this.part<HTMLInputElement>("input").valueAsNumber = index + 1;
    this.part("output").textContent = `Mark ${index + 1} of ${steps.length}`;
    this.part(".facts-of-step").innerHTML =
      html`${stepFacts(replay, steps[index], fate, this.sourceLines)}`.markup;
  }
}
