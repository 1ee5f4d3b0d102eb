// Overrides, extensions, waived deductions and excusals.
import type { VNode } from "preact";
import type { Decision } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import { useMarking } from "./context";
import { useDraft } from "./drafts";
import { Form, NumberField, numberIn, tied } from "./form";
import type { Tie } from "./form";

type Typed = Record<"kind" | "amount" | "reason" | "whom", string>;

function decisionIn({ kind, amount, reason }: Typed): Decision {
  if (kind === "waive") return { waive: true, reason };
  if (kind === "excuse") return { excuse: true, reason };
  if (kind === "due") return { due: amount, reason };
  return kind === "score"
    ? { score: numberIn(amount), reason }
    : { adjust: numberIn(amount), reason };
}

export function DecisionForm({ student }: { student: ListedStudent }): VNode {
  const { state, editor } = useMarking();
  const { maxScore, zone } = state.overview;
  const { id, isGraded, hasDeduction, members } = student;
  const blank = { kind: isGraded ? "adjust" : "score", amount: "", reason: "", whom: id };
  const draft = useDraft<Typed>(`decision ${id}`, blank);
  const { kind, amount, whom } = draft.fields;
  const field = (name: keyof Typed): Tie =>
    tied(draft.fields[name], (value) => draft.change({ [name]: value }));
  const least = kind === "score" ? 0 : -maxScore;
  const disabled = kind === "waive" || kind === "excuse";
  // A time is no number of points, and the other way round.
  const changeKind = (chosen: string): void =>
    draft.change({ kind: chosen, amount: [kind, chosen].includes("due") ? "" : amount });
  const save = (): void => {
    // Adjustments add up. Of the other kinds a student has one, so two markers' would conflict.
    const name = kind === "adjust" ? crypto.randomUUID() : kind;
    const value = decisionIn(draft.fields);
    editor.apply("the override", [{ kind: "decision", student: whom, name, value }]);
  };
  return (
    <Form title="Override" onSave={save} draft={draft}>
      <label>
        What{" "}
        <select required autofocus {...tied(kind, changeKind)}>
          {isGraded && <option value="adjust">Add or take off points</option>}
          <option value="score">Set the final score</option>
          <option value="excuse">Excuse: the assignment does not count</option>
          <option value="due" disabled={!zone}>
            Extend the due time ({zone ?? "there is no late policy"})
          </option>
          <option value="waive" disabled={!hasDeduction}>
            Waive the deduction{!hasDeduction && " (there is none)"}
          </option>
        </select>
      </label>
      <label>
        Amount or time{" "}
        {kind === "due" ? (
          <input type="datetime-local" max="9999-12-31T23:59" required {...field("amount")} />
        ) : (
          <NumberField
            least={least}
            most={2 * maxScore}
            required
            disabled={disabled}
            {...field("amount")}
          />
        )}
      </label>
      <label>
        Reason, which the student reads{" "}
        <input required pattern=".*\S.*" maxLength={10_000} {...field("reason")} />
      </label>
      {members.length > 0 && (
        <label>
          For whom{" "}
          <select required {...field("whom")}>
            <option value={id}>The whole group</option>
            {members.map((member, index) => (
              <option value={member.id}>{state.memberName(index)}</option>
            ))}
          </select>
        </label>
      )}
    </Form>
  );
}
