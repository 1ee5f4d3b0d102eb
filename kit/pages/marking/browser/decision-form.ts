// Overrides, extensions, waived deductions and excusals.
import { html } from "../../../../grader/base";
import type { Decision } from "../../../grades/marks";
import { fieldOf, numberField, numberIn, openForm } from "./dom";
import { keepDraft } from "./drafts";
import type { MarkEditor } from "./editor";
import type { MarkingState } from "./state";

function decisionIn(typed: FormData): Decision {
  const [kind, amount, reason] = ["kind", "amount", "reason"].map(
    (name) => typed.get(name) as string,
  );
  if (kind === "waive") return { waive: true, reason };
  if (kind === "excuse") return { excuse: true, reason };
  if (kind === "due") return { due: amount, reason };
  return kind === "score"
    ? { score: numberIn(amount), reason }
    : { adjust: numberIn(amount), reason };
}

export function decide(state: MarkingState, editor: MarkEditor): void {
  const { student, overview, connection } = state;
  const members = student.members.map(
    (member, index) => html`<option value="${member.id}">${state.memberName(index)}</option>`,
  );
  const { maxScore, zone } = overview;
  const fields = html`<label>What <select name="kind" autofocus>
      ${student.isGraded && html`<option value="adjust">Add or take off points</option>`}
      <option value="score">Set the final score</option>
      <option value="excuse">Excuse: the assignment does not count</option>
      <option value="due" ${!zone && "disabled"}>Extend the due time (${zone ?? "there is no late policy"})</option>
      <option value="waive" ${!student.hasDeduction && "disabled"}>Waive the deduction${!student.hasDeduction && " (there is none)"}</option>
    </select></label>
    <label>Amount or time ${numberField("amount", 0, 2 * maxScore, html`required`)}</label>
    <label>Reason, which the student reads <input name="reason" required pattern=".*\\S.*" maxlength="10000"></label>
    ${members.length > 0 && html`<label>For whom <select name="whom"><option value="${student.id}">The whole group</option>${members}</select></label>`}`;
  const form = openForm("Override", fields, (typed) => {
    const value = decisionIn(typed);
    // Adjustments add up. Of the other kinds a student has one, so two markers' would conflict.
    const name = "adjust" in value ? crypto.randomUUID() : (typed.get("kind") as string);
    const whom = (typed.get("whom") as string | null) ?? student.id;
    editor.apply("the override", [{ kind: "decision", student: whom, name, value }]);
  });
  const [kind, amount] = [fieldOf(form, "kind"), fieldOf(form, "amount")];
  const fit = (): void => {
    amount.type = kind.value === "due" ? "datetime-local" : "text";
    amount.max = kind.value === "due" ? "9999-12-31T23:59" : "";
    amount.dataset.least = String(kind.value === "score" ? 0 : -maxScore);
    amount.disabled = kind.value === "waive" || kind.value === "excuse";
    amount.setCustomValidity("");
  };
  kind.addEventListener("change", fit);
  fit();
  keepDraft(form, connection.token, `decision ${student.id}`);
}
