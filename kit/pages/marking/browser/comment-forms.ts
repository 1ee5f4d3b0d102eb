// Giving a comment, old or new, and changing one for all who have it.
import { counted, html, tally } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import { useName } from "../../../grades/marks";
import type { Marks, Place } from "../../../grades/marks";
import { pointsText, remarkPlace } from "../../../grades/words";
import { fieldOf, numberField, numberIn, openForm, paint, say } from "./dom";
import { keepDraft } from "./drafts";
import type { Change, MarkEditor } from "./editor";
import type { MarkingState } from "./state";

interface Comment {
  name: string;
  text: string;
  points: number;
  students: number;
}

const MOST_OFFERED = 8;

/** Those that anybody has, the commonest first. */
function commentsIn(marks: Marks): Comment[] {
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

function fieldsOf({ text = "", points = 0 }: Partial<Comment>, most: number): Content {
  return html`<label>Comment <textarea name="text" rows="3" maxlength="10000" required autofocus>${text}</textarea></label>
    <label>Points, such as -2, or none ${numberField("points", -most, most, html`value="${points || ""}"`)}</label>`;
}

function valueIn(typed: FormData): Pick<Comment, "text" | "points"> {
  return { text: (typed.get("text") as string).trim(), points: numberIn(typed.get("points")) };
}

/** Lists the comments that fit what is typed. The arrows, or a click, put one in the form. */
function offer(form: HTMLFormElement, comments: Comment[]): void {
  const [text, points] = [fieldOf(form, "text"), fieldOf(form, "points")];
  const list = form.querySelector(".offers") as HTMLElement;
  let fitting: Comment[] = [];
  let chosen = -1;
  let own = ["", ""];
  const show = (): void =>
    paint(
      list,
      fitting.map(
        (comment, index) =>
          html`<button type="button" tabindex="-1" value="${index}" aria-pressed="${String(index === chosen)}"><b>${pointsText(comment.points)}</b> ${comment.text} <span class="quiet">(${comment.students})</span></button>`,
      ),
    );
  const narrow = (): void => {
    const words = text.value.toLowerCase().split(/\s+/);
    const fits = (comment: Comment): boolean =>
      words.every((word) => comment.text.toLowerCase().includes(word));
    own = [text.value, points.value];
    [fitting, chosen] = [comments.filter(fits).slice(0, MOST_OFFERED), -1];
    show();
  };
  const choose = (index: number): void => {
    chosen = Math.max(-1, Math.min(fitting.length - 1, index));
    // Above the first comes back what the marker typed.
    [text.value, points.value] =
      chosen < 0 ? own : [fitting[chosen].text, String(fitting[chosen].points || "")];
    show();
    text.focus();
  };
  text.addEventListener("input", narrow);
  text.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || fitting.length === 0 || (step < 0 && chosen < 0)) return;
    event.preventDefault();
    choose(chosen + step);
  });
  list.addEventListener("click", ({ target }) => {
    const offered = (target as Element).closest("button");
    if (offered) choose(Number(offered.value));
  });
  narrow();
}

export function addComment(state: MarkingState, editor: MarkEditor, place?: Place): void {
  const { student } = state;
  const comments = commentsIn(state.connection.marks);
  const group = state.groupOf(student);
  const fields = html`${fieldsOf({}, state.overview.maxScore)}
    ${group.length > 0 && html`<label><input type="checkbox" name="group"> For all ${group.length} who fail the same checks with the same hints</label>`}
    ${comments.length > 0 && html`<p class="quiet">Or use one again, with <kbd>↓</kbd></p>`}<div class="offers"></div>`;
  const title = `Comment on ${(place && remarkPlace(place)) ?? "the whole"}`;
  const form = openForm(title, fields, (typed) => {
    const value = valueIn(typed);
    if (value.text === "") return;
    const known = comments.find(
      ({ text, points }) => text === value.text && points === value.points,
    );
    const comment = known?.name ?? crypto.randomUUID();
    const uses = (typed.has("group") ? group : [student]).map((member): Change => {
      // The others' lines are not this student's.
      const use = { comment, ...(member.id === student.id ? place : {}) };
      return {
        kind: "use",
        student: member.id,
        name: useName(comment, use, member.work),
        value: use,
      };
    });
    editor.apply(
      "the comment",
      known ? uses : [{ kind: "comment", name: comment, value }, ...uses],
    );
    if (uses.length > 1) say(`${uses.length} students have the comment.`);
  });
  offer(form, comments);
  keepDraft(form, state.connection.token, `comment ${student.id}`);
}

export function editComment(state: MarkingState, editor: MarkEditor, name: string): void {
  const comment = commentsIn(state.connection.marks).find((each) => each.name === name);
  if (!comment) return say("This student has no comment to edit.");
  const title = `Change it for the ${counted(comment.students, "student who has", "students who have")} it`;
  const form = openForm(title, fieldsOf(comment, state.overview.maxScore), (typed) => {
    const value = valueIn(typed);
    if (value.text !== "")
      editor.apply("the change to the comment", [{ kind: "comment", name, value }]);
  });
  keepDraft(form, state.connection.token, `edit ${name}`);
}
