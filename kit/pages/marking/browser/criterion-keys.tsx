// Giving a criterion its points. A digit marks at once and moves on, so a decimal point comes back to it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MarkEditor } from "./editor";
import { Form, NumberField, numberIn, tied } from "./form";
import type { MarkingState } from "./state";
import { showDocument } from "./work-cursor";

/** The number that the last keys have made, and whose it is. */
interface Typing {
  student: string;
  index: number;
  text: string;
}

/** After these a number can still grow. A half ends it, as nobody gives 2.55. */
const UNFINISHED = /\.[1-46-9]?$/;

interface PointsFormProps {
  criterion: { text: string; maxScore: number };
  begun: string;
  onSave(points: number): void;
}

function PointsForm({ criterion: { text, maxScore }, begun, onSave }: PointsFormProps): VNode {
  const [typed, setTyped] = useState(begun);
  return (
    <Form title={text} onSave={() => onSave(numberIn(typed))}>
      <label>
        Points, of {maxScore}{" "}
        <NumberField least={0} most={maxScore} required autofocus {...tied(typed, setTyped)} />
      </label>
    </Form>
  );
}

export class CriterionKeys {
  /** As this action leaves it, and as the one before left it. */
  private typing: Typing | undefined;
  private before: Typing | undefined;

  public constructor(
    private readonly state: MarkingState,
    private readonly editor: MarkEditor,
  ) {}

  /** Only a digit or a point goes on with the number. Any other action forgets it. */
  public beginAction(): void {
    [this.before, this.typing] = [this.typing, undefined];
  }

  /** Moves on from a number that could still have grown. @returns whether there was one */
  public endNumber(): boolean {
    const isUnfinished = UNFINISHED.test(this.before?.text ?? "");
    if (isUnfinished) this.goOn(this.state.criterion);
    return isUnfinished;
  }

  public digit(digit: string): void {
    const { state, before } = this;
    const isDecimal = before !== undefined && UNFINISHED.test(before.text);
    if (!isDecimal && this.most > 9) return this.ask(state.criterion, digit);
    const text = isDecimal ? before.text + digit : digit;
    this.typing = { student: state.student.id, index: state.criterion, text };
    if (!UNFINISHED.test(text)) this.give(state.criterion, Number(text));
    else if (this.set(state.criterion, Number(text)))
      state.say(`${text}. Type another digit, or press Enter.`);
  }

  public point(): void {
    const { state, before } = this;
    this.typing = before;
    if (before && UNFINISHED.test(before.text)) return;
    const fresh = { student: state.student.id, index: state.criterion, text: "0" };
    const { student, index, text } = before && !before.text.includes(".") ? before : fresh;
    if (student !== state.student.id) state.goTo(student);
    this.moveTo(index);
    this.typing = { student, index, text: `${text}.` };
    state.say(`${text}.`);
  }

  /** Opens a form for any number. @param chosen by default, the criterion in hand */
  public ask(chosen?: number, begun: string = ""): void {
    this.endNumber();
    const index = chosen ?? this.state.criterion;
    const criterion = this.state.criteria().at(index);
    if (!criterion) return this.give(index, 0);
    const give = (points: number): void => this.give(index, points);
    this.state.form = <PointsForm criterion={criterion} begun={begun} onSave={give} />;
  }

  public give(index: number, points: number): void {
    if (this.set(index, points)) this.goOn(index);
  }

  public giveAll(): void {
    this.endNumber();
    this.give(this.state.criterion, this.most);
  }

  public clear(): void {
    this.set(this.state.criterion, null);
  }

  public move(step: 1 | -1): void {
    this.moveTo(this.state.criterion + step);
  }

  public toggleAcross(): void {
    const { state } = this;
    if (!state.isAcross && state.criteria().length === 0)
      return state.say("There is no criterion to mark here.");
    state.isAcross = !state.isAcross;
    if (!state.isAcross) state.goTo(state.student.id);
  }

  private get most(): number {
    return this.state.criteria().at(this.state.criterion)?.maxScore ?? 0;
  }

  /** @returns whether the criterion could take them */
  private set(index: number, points: number | null): boolean {
    const { state } = this;
    const criterion = state.criteria().at(index);
    if (!criterion) state.say("There is no criterion to mark here. Press c to comment.");
    else if (Number(points) > criterion.maxScore)
      state.say(`That has at most ${criterion.maxScore} points.`);
    else {
      const { name } = criterion;
      this.editor.apply(`the mark for ${name}`, [
        { kind: "criterion", student: state.student.id, name, value: points },
      ]);
      return true;
    }
    return false;
  }

  /** To the next criterion, or across the class to the next student who lacks this one. */
  private goOn(index: number): void {
    const { state } = this;
    if (!state.isAcross) return this.moveTo(index + 1);
    if (index !== state.criterion) return;
    const next = state.neighbour(1, true);
    if (next) state.goTo(next.id);
    else state.say("Everyone in this list has this criterion. Press ↓ for the next, or a to stop.");
  }

  private moveTo(index: number): void {
    const { state } = this;
    if (state.criteria().length === 0) return;
    const before = state.part;
    state.criterion = Math.max(0, Math.min(state.criteria().length - 1, index));
    if (state.part !== before) showDocument(state.part);
  }
}
