// Overrides, extensions and waived deductions.
import { html } from "../../../../grader/base/html";
import type { Decision } from "../../../grades/marks";
import { fieldOf, openForm } from "./dom";
import type { MarkEditor } from "./editor";
import type { MarkingState } from "./state";

function decisionIn(typed: FormData): Decision {
  const [kind, amount, reason] = ["kind", "amount", "reason"].map(
    (name) => typed.get(name) as string,
  );
  if (kind === "waive") return { waive: true, reason };
  if (kind === "due") return { due: amount, reason };
  return kind === "score" ? { score: Number(amount), reason } : { adjust: Number(amount), reason };
}

export function decide({ student, overview }: MarkingState, editor: MarkEditor): void {
  const { maxScore, zone } = overview;
  const fields = html`<label>What <select name="kind" autofocus>
      ${student.isGraded && html`<option value="adjust">Add or take off points</option>`}
      <option value="score">Set the final score</option>
      <option value="due" ${!zone && "disabled"}>Extend the due time (${zone ?? "there is no late policy"})</option>
      <option value="waive" ${!student.hasDeduction && "disabled"}>Waive the deduction${!student.hasDeduction && " (there is none)"}</option>
    </select></label>
    <label>Amount or time <input name="amount" required></label>
    <label>Reason, which the student reads <input name="reason" required pattern=".*\\S.*" maxlength="10000"></label>`;
  const form = openForm("Override", fields, (typed) => {
    const value = decisionIn(typed);
    // Adjustments add up. Of the other kinds a student has one, so two markers' would conflict.
    const name = "adjust" in value ? crypto.randomUUID() : (typed.get("kind") as string);
    editor.apply("the override", [{ kind: "decision", student: student.id, name, value }]);
  });
  const [kind, amount] = [fieldOf(form, "kind"), fieldOf(form, "amount")];
  const fit = (): void => {
    const limits = { min: kind.value === "score" ? 0 : -maxScore, max: 2 * maxScore };
    const asTime = { type: "datetime-local", step: 60, min: "", max: "9999-12-31T23:59" };
    Object.assign(
      amount,
      kind.value === "due" ? asTime : { type: "number", step: "any", ...limits },
    );
    amount.disabled = kind.value === "waive";
  };
  kind.addEventListener("change", fit);
  fit();
}
