// Who comes in a wave, how many, and how fast.
import { counted, rounded } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import type { Address } from "../../format/description";
import type { Wave } from "../../given";
import { box, button, menu } from "../controls";
import { idOf } from "./editor-context";
import type { EditorContext } from "./editor-context";
import { setAt, valueAt } from "./history";
import { queueOf, rhythmOf, sizeOf } from "./rhythm";
import type { Rhythm } from "./rhythm";

const MOST_ENEMIES = 5000;

export class EnemiesForm {
  public readonly root: HTMLElement;
  private readonly rows = box("groups");
  private readonly total = element("small", { className: "total" });
  /** As the author wrote it, which need not be the shortest way. */
  private rhythm: Rhythm;

  /** @param pace the field for the time between two enemies */
  public constructor(
    private readonly editor: EditorContext,
    private readonly wave: Address,
    pace: HTMLElement,
  ) {
    this.rhythm = rhythmOf(this.shown.queue);
    this.root = box("enemies", this.rows, pace, this.total);
    this.build();
    editor.watch(() => this.refresh());
  }

  private get shown(): Wave {
    return valueAt<Wave>(this.editor.game, this.wave);
  }

  private refresh(): void {
    const { queue, interval } = this.shown;
    if (String(queue) !== String(queueOf(this.rhythm))) {
      this.rhythm = rhythmOf(queue);
      this.build();
    }
    const seconds = (queue.length - 1) * interval;
    const time = seconds > 0 ? `, over ${counted(rounded(seconds), "second")}` : "";
    this.total.textContent = `In all: ${counted(queue.length, "enemy", "enemies")}${time}.`;
  }

  /** @returns whether the edit was taken */
  private write(edit: (rhythm: Rhythm) => void, gesture: object = {}): boolean {
    const next = structuredClone(this.rhythm);
    edit(next);
    if (sizeOf(next) > Math.max(MOST_ENEMIES, sizeOf(this.rhythm))) {
      this.editor.say(`A wave can have up to ${MOST_ENEMIES} enemies. For more, add another wave.`);
      return false;
    }
    this.rhythm = next;
    this.editor.adjust((game) => setAt(game, [...this.wave, "queue"], queueOf(next)), gesture);
    return true;
  }

  private counter(
    ariaLabel: string,
    get: () => number,
    set: (rhythm: Rhythm, count: number) => void,
  ): HTMLInputElement {
    let gesture = {};
    const input = element("input", { type: "number", min: "1", required: true, ariaLabel });
    input.value = String(get());
    input.onfocus = (): object => (gesture = {});
    input.onblur = (): string => (input.value = String(get()));
    input.oninput = (): void => {
      if (input.validity.valid) this.write((rhythm) => set(rhythm, input.valueAsNumber), gesture);
      else if (input.value !== "") this.editor.say("A count is a whole number, from 1 up.");
    };
    return input;
  }

  /** Enemies, and whatever else the wave has in it already. */
  private get choices(): string[] {
    const { prototypes } = this.editor.game;
    const enemies = prototypes.filter(({ archetype }) => archetype === "ENEMY");
    return [...new Set([...enemies.map(({ id }) => id), ...this.shown.queue])];
  }

  private row(index: number): HTMLElement {
    const group = `group ${index + 1}`;
    const count = this.counter(
      `Count of ${group}`,
      () => this.rhythm.groups[index]?.count ?? 1,
      ({ groups }, value) => (groups[index].count = value),
    );
    const kind = menu(
      this.choices.map((id) => [id]),
      this.rhythm.groups[index].id,
      (id) => this.write(({ groups }) => (groups[index].id = id)),
    );
    kind.ariaLabel = `Enemy of ${group}`;
    const remove = button("Remove", () => this.regroup(({ groups }) => groups.splice(index, 1)), {
      className: "quiet",
      ariaLabel: `Remove: ${group}`,
      disabled: this.rhythm.groups.length === 1,
    });
    return box("row", count, "×", kind, remove);
  }

  private regroup(edit: (rhythm: Rhythm) => void): void {
    if (!this.write(edit)) return;
    this.build();
    document.getElementById(`${idOf(this.wave)}-add`)?.focus();
  }

  private build(): void {
    const { choices, rhythm } = this;
    const id = choices.find((each) => each !== rhythm.groups.at(-1)?.id) ?? choices.at(0);
    const add = (): void =>
      id === undefined
        ? this.editor.say("This game has no enemy yet. Press + enemy, under Sprites.")
        : this.regroup(({ groups }) => groups.push({ count: 1, id }));
    const times = this.counter(
      "Times to send these groups",
      () => this.rhythm.times,
      (next, value) => (next.times = value),
    );
    this.rows.replaceChildren(
      ...rhythm.groups.map((_group, index) => this.row(index)),
      button("+ group", add, {
        className: "quiet",
        ariaLabel: "Add group",
        id: `${idOf(this.wave)}-add`,
      }),
      element("label", { className: "row" }, "Send these groups", times, "time(s)"),
    );
  }
}
