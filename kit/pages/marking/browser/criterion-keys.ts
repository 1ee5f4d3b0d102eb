// Giving a criterion its points. A digit marks at once and moves on, so a decimal point comes back to it.
import { html } from "../../../../grader/base";
import { fieldOf, numberField, numberIn, openForm, say } from "./dom";
import type { MarkEditor } from "./editor";
import type { MarkingState } from "./state";
import type { WorkPane } from "./work-pane";

/** The number that the last keys have made, and whose it is. */
interface Typing {
  student: string;
  index: number;
  text: string;
}

/** After these a number can still grow. A half ends it, as nobody gives 2.55. */
const UNFINISHED = /\.[1-46-9]?$/;

export class CriterionKeys {
  private typing: Typing | undefined;

  public constructor(
    private readonly state: MarkingState,
    private readonly editor: MarkEditor,
    private readonly pane: WorkPane,
  ) {}

  public get actions(): Record<string, (value: string) => void> {
    const { state } = this;
    return {
      digit: (digit) => this.digit(digit),
      point: () => this.point(),
      choose: (value) => this.give(...(value.split(" ").map(Number) as [number, number])),
      typePoints: (index) => this.ask(index === "" ? state.criterion : Number(index), ""),
      full: () => this.give(state.criterion, this.most),
      clear: () => void this.set(state.criterion, null),
      criterionDown: () => this.moveTo(state.criterion + 1),
      criterionUp: () => this.moveTo(state.criterion - 1),
      across: () => this.toggleAcross(),
    };
  }

  /**
   * Any action but a digit ends the number that is being typed.
   * @returns whether that is all that the action should do
   */
  public endsNumber(action: string): boolean {
    if (action === "digit" || action === "point") return false;
    const isUnfinished = UNFINISHED.test(this.typing?.text ?? "");
    this.typing = undefined;
    if (!isUnfinished || !/^(finish|full|typePoints)$/.test(action)) return false;
    this.goOn(this.state.criterion);
    return action === "finish";
  }

  private get most(): number {
    return this.state.criteria().at(this.state.criterion)?.maxScore ?? 0;
  }

  private digit(digit: string): void {
    const { state, typing } = this;
    const isDecimal = typing !== undefined && UNFINISHED.test(typing.text);
    if (!isDecimal && this.most > 9) return this.ask(state.criterion, digit);
    const text = isDecimal ? typing.text + digit : digit;
    this.typing = { student: state.student.id, index: state.criterion, text };
    if (!UNFINISHED.test(text)) this.give(state.criterion, Number(text));
    else if (this.set(state.criterion, Number(text)))
      say(`${text}. Type another digit, or press Enter.`);
  }

  private point(): void {
    const { state, typing } = this;
    if (typing && UNFINISHED.test(typing.text)) return;
    const fresh = { student: state.student.id, index: state.criterion, text: "0" };
    const { student, index, text } = typing && !typing.text.includes(".") ? typing : fresh;
    if (student !== state.student.id) state.goTo(student);
    this.moveTo(index);
    this.typing = { student, index, text: `${text}.` };
    say(`${text}.`);
  }

  private ask(index: number, begun: string): void {
    const criterion = this.state.criteria().at(index);
    if (!criterion) return this.give(index, 0);
    const field = html`<label>Points, of ${criterion.maxScore} ${numberField("points", 0, criterion.maxScore, html`required autofocus`)}</label>`;
    const form = openForm(criterion.text, field, (typed) =>
      this.give(index, numberIn(typed.get("points"))),
    );
    fieldOf(form, "points").value = begun;
  }

  /** @returns whether the criterion could take them */
  private set(index: number, points: number | null): boolean {
    const criterion = this.state.criteria().at(index);
    if (!criterion) say("There is no criterion to mark here. Press c to comment.");
    else if (Number(points) > criterion.maxScore)
      say(`That has at most ${criterion.maxScore} points.`);
    else {
      const { name } = criterion;
      this.editor.apply(`the mark for ${name}`, [
        { kind: "criterion", student: this.state.student.id, name, value: points },
      ]);
      return true;
    }
    return false;
  }

  private give(index: number, points: number): void {
    if (this.set(index, points)) this.goOn(index);
  }

  /** To the next criterion, or across the class to the next student who lacks this one. */
  private goOn(index: number): void {
    const { state } = this;
    if (!state.isAcross) return this.moveTo(index + 1);
    if (index !== state.criterion) return;
    const next = state.neighbour(1, true);
    if (next) state.goTo(next.id);
    else say("Everyone in this list has this criterion. Press ↓ for the next, or a to stop.");
  }

  private moveTo(index: number): void {
    const { state } = this;
    if (state.criteria().length === 0) return;
    const before = state.part;
    state.criterion = Math.max(0, Math.min(state.criteria().length - 1, index));
    if (state.part !== before) this.pane.showDocument(state.part);
  }

  private toggleAcross(): void {
    const { state } = this;
    if (!state.isAcross && state.criteria().length === 0)
      return say("There is no criterion to mark here.");
    state.isAcross = !state.isAcross;
    if (!state.isAcross) state.goTo(state.student.id);
  }
}
