// Giving a comment, old or new, and changing one for all who have it.
import type { TextareaHTMLAttributes, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted, tally } from "../../../../grader/base";
import { useName } from "../../../grades/marks";
import type { Marks, Place } from "../../../grades/marks";
import { pointsText, remarkPlace } from "../../../grades/words";
import type { ListedStudent } from "../protocol";
import { useMarking } from "./context";
import { useDraft } from "./drafts";
import type { Change } from "./editor";
import { Form, NumberField, numberIn, tied } from "./form";

interface Comment {
  name: string;
  text: string;
  points: number;
  students: number;
}

type Typed = { text: string; points: string };

const MOST_OFFERED = 8;

/** Those that anybody has, the commonest first. */
export function commentsIn(marks: Marks): Comment[] {
  const had = marks
    .students()
    .flatMap((id) => [...new Set(marks.remarksOf(id).map(({ comment }) => comment))]);
  const values = new Map(marks.current("comment").map(({ name, value }) => [name, value]));
  return [...tally(had)].map(([name, students]) => ({
    name,
    students,
    text: "",
    points: 0,
    ...values.get(name),
  }));
}

function asTyped({ text, points }: Comment): Typed {
  return { text, points: String(points || "") };
}

function valueIn({ text, points }: Typed): Pick<Comment, "text" | "points"> {
  return { text: text.trim(), points: numberIn(points) };
}

interface FieldsProps extends TextareaHTMLAttributes {
  typed: Typed;
  onType(typed: Typed): void;
}

function Fields({ typed, onType, ...ofText }: FieldsProps): VNode {
  const { maxScore } = useMarking().state.overview;
  const text = tied(typed.text, (value) => onType({ ...typed, text: value }));
  const points = tied(typed.points, (value) => onType({ ...typed, points: value }));
  return (
    <>
      <label>
        Comment <textarea rows={3} maxLength={10_000} required autofocus {...text} {...ofText} />
      </label>
      <label>
        Points, such as -2, or none <NumberField least={-maxScore} most={maxScore} {...points} />
      </label>
    </>
  );
}

interface NewCommentProps {
  student: ListedStudent;
  /** Those that can be used again. */
  comments: Comment[];
  place?: Place;
}

export function NewComment({ student, comments, place }: NewCommentProps): VNode {
  const { state, editor } = useMarking();
  const draft = useDraft<Typed>(`comment ${student.id}`, { text: "", points: "" });
  const [isForGroup, setForGroup] = useState(false);
  const [chosen, setChosen] = useState<Comment>();
  const textArea = useRef<HTMLTextAreaElement>(null);
  const group = state.groupOf(student);
  const words = draft.fields.text.toLowerCase().split(/\s+/);
  const offers = comments
    .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))
    .slice(0, MOST_OFFERED);
  const typed = chosen ? asTyped(chosen) : draft.fields;

  const onType = (fields: Typed): void => {
    setChosen(undefined);
    draft.change(fields);
  };
  const choose = (offer: Comment | undefined): void => {
    setChosen(offer);
    textArea.current?.focus();
  };
  const chooseByArrows = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || offers.length === 0 || (step < 0 && !chosen)) return;
    event.preventDefault();
    const here = chosen ? offers.indexOf(chosen) : -1;
    // Above the first comes back what the marker typed.
    choose(offers[Math.min(offers.length - 1, here + step)]);
  };
  const save = (): void => {
    const value = valueIn(typed);
    if (value.text === "") return;
    const known = comments.find(
      ({ text, points }) => text === value.text && points === value.points,
    );
    const comment = known?.name ?? crypto.randomUUID();
    const uses = (isForGroup ? group : [student]).map(({ id, work }): Change => {
      // The others' lines are not this student's.
      const use = { comment, ...(id === student.id ? place : {}) };
      return { kind: "use", student: id, name: useName(comment, use, work), value: use };
    });
    editor.apply(
      "the comment",
      known ? uses : [{ kind: "comment", name: comment, value }, ...uses],
    );
    if (uses.length > 1) state.say(`${uses.length} students have the comment.`);
  };

  const title = `Comment on ${(place && remarkPlace(place)) ?? "the whole"}`;
  return (
    <Form title={title} onSave={save} draft={draft}>
      <Fields typed={typed} onType={onType} onKeyDown={chooseByArrows} ref={textArea} />
      {group.length > 0 && (
        <label>
          <input type="checkbox" checked={isForGroup} onChange={() => setForGroup(!isForGroup)} />{" "}
          For all {group.length} who fail the same checks with the same hints
        </label>
      )}
      {comments.length > 0 && (
        <p class="quiet">
          Or use one again, with <kbd>↓</kbd>
        </p>
      )}
      <div class="offers">
        {offers.map((offer) => (
          <button
            type="button"
            tabIndex={-1}
            aria-pressed={offer === chosen}
            onClick={() => choose(offer)}
          >
            <b>{pointsText(offer.points)}</b> {offer.text}{" "}
            <span class="quiet">({offer.students})</span>
          </button>
        ))}
      </div>
    </Form>
  );
}

export function EditComment({ comment }: { comment: Comment }): VNode {
  const { editor } = useMarking();
  const { name, students } = comment;
  const draft = useDraft(`edit ${name}`, asTyped(comment));
  const save = (): void => {
    const value = valueIn(draft.fields);
    if (value.text !== "")
      editor.apply("the change to the comment", [{ kind: "comment", name, value }]);
  };
  const title = `Change it for the ${counted(students, "student who has", "students who have")} it`;
  return (
    <Form title={title} onSave={save} draft={draft}>
      <Fields typed={draft.fields} onType={draft.change} />
    </Form>
  );
}
