// All that a marker can do, by name. Buttons and keys both come here.
import { html } from "../../../../grader/base/html";
import { counted } from "../../../../grader/base/words";
import { useName } from "../../../grades/marks";
import type { Subject } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import { giveKeysToGame, openFile, showPlaytest, toggleGame } from "./attachments";
import { addComment, editComment } from "./comment-forms";
import { decide } from "./decision-form";
import { byId, fieldOf, openForm, say } from "./dom";
import type { MarkEditor } from "./editor";
import { keysHtml } from "./keys";
import type { MarkingState } from "./state";
import type { WorkPane } from "./work-pane";

/** @param value a button's own, or "" */
export type Action = (value: string) => void | Promise<void>;

function movingActions(
  state: MarkingState,
  editor: MarkEditor,
  pane: WorkPane,
): Record<string, Action> {
  const go = (student: ListedStudent | undefined, otherwise: string): void =>
    student ? state.goTo(student.id) : say(otherwise);
  const toUnmarked = (): void =>
    go(
      state.neighbour(1, true),
      "Nobody else in this list is unmarked. Press w to write the grades.",
    );
  return {
    goTo: (id) => state.goTo(id),
    next: () => go(state.neighbour(1), "There is nobody else in this list."),
    previous: () => go(state.neighbour(-1), "There is nobody else in this list."),
    nextUnmarked: toUnmarked,
    finish(): void {
      const { id, work } = state.student;
      const open = state.criteria().filter(({ score }) => score === null).length;
      if (open > 0 && !state.standing?.isScoreSet)
        return say(
          `${counted(open, "criterion has", "criteria have")} no mark yet. Press u to come back later.`,
        );
      const { marks } = state.connection;
      const needsWord = !state.isMarked(state.student) || marks.isOutOfDate(id, work);
      if (needsWord)
        editor.apply("done", [{ kind: "done", student: id, name: "done", value: true }]);
      toUnmarked();
    },
    find: () => byId("search").focus(),
    filter: () => byId("filter").focus(),
    showGroup: () => void (state.filter = String(state.student.group)),
    hideNames: () => state.toggleNames(),
    lineDown: () => pane.moveLine(1),
    lineUp: () => pane.moveLine(-1),
    linesDown: () => pane.moveLine(10),
    linesUp: () => pane.moveLine(-10),
    nextSection: () => pane.moveSection(1),
    previousSection: () => pane.moveSection(-1),
  };
}

function criterionActions(
  state: MarkingState,
  editor: MarkEditor,
  pane: WorkPane,
): Record<string, Action> {
  const part = (): string => state.criteria().at(state.criterion)?.name.split("/")[0] ?? "";
  const move = (index: number): void => {
    const before = part();
    state.criterion = Math.max(0, Math.min(state.criteria().length - 1, index));
    if (part() !== before) pane.showDocument(part());
  };
  const give = (index: number, points: number | null): void => {
    const criterion = state.criteria().at(index);
    if (!criterion) return say("There is no criterion to mark here. Press c to comment.");
    if (Number(points) > criterion.maxScore)
      return say(`That has at most ${criterion.maxScore} points.`);
    move(points === null ? index : index + 1);
    const { name } = criterion;
    editor.apply(`the mark for ${name}`, [
      { kind: "criterion", student: state.student.id, name, value: points },
    ]);
  };
  const type = (index: number, begun: string): void => {
    const criterion = state.criteria().at(index);
    if (!criterion) return give(index, null);
    const field = html`<label>Points, of ${criterion.maxScore} <input name="points" type="number" step="any" min="0" max="${criterion.maxScore}" required autofocus></label>`;
    const form = openForm(criterion.text, field, (typed) =>
      give(index, Number(typed.get("points"))),
    );
    fieldOf(form, "points").value = begun;
  };
  const most = (): number => state.criteria().at(state.criterion)?.maxScore ?? 0;
  return {
    digit: (digit) =>
      most() > 9 ? type(state.criterion, digit) : give(state.criterion, Number(digit)),
    choose: (value) => give(...(value.split(" ").map(Number) as [number, number])),
    typePoints: (index) => type(index === "" ? state.criterion : Number(index), ""),
    full: () => give(state.criterion, most()),
    clear: () => give(state.criterion, null),
    criterionDown: () => move(state.criterion + 1),
    criterionUp: () => move(state.criterion - 1),
  };
}

export function actionsOf(
  state: MarkingState,
  editor: MarkEditor,
  pane: WorkPane,
): Record<string, Action> {
  const { marks } = state.connection;
  const remove = (what: string, subject: Subject): void =>
    editor.apply(`taking ${what} away`, [{ ...subject, student: state.student.id, value: null }]);
  const lastRemark = (): ReturnType<typeof marks.remarksOf>[number] | undefined =>
    marks.remarksOf(state.student.id).at(-1);
  /** A key stands for the first button of its action. */
  const fileFor = (action: string, value: string): string | undefined =>
    value || pane.root.querySelector<HTMLElement>(`[data-action=${action}]`)?.dataset.value;
  return {
    ...movingActions(state, editor, pane),
    ...criterionActions(state, editor, pane),
    comment: () => addComment(state, editor),
    commentOnLine(): void {
      if (pane.place) return addComment(state, editor, pane.place);
      pane.moveLine(0);
      say("Choose a line with j and k, and press l. Or click its number.");
    },
    editComment: (name) => editComment(state, editor, name || (lastRemark()?.comment ?? "")),
    removeUse(name): void {
      const last = lastRemark();
      if (last) remove("the comment", { kind: "use", name: name || useName(last) });
    },
    decide: () => decide(state, editor),
    removeDecision: (name) => remove("the override", { kind: "decision", name }),
    conflict: () => document.querySelector<HTMLElement>(".conflict button")?.focus(),
    settle(id): void {
      const rivals = [...marks.conflicts(state.student.id), ...marks.conflicts()].flat();
      editor.apply(
        "the choice",
        rivals.filter((entry) => entry.id === id),
      );
      pane.root.focus();
    },
    undo(): void {
      const { said, student } = editor.undo();
      if (student) state.goTo(student);
      say(said);
    },
    async play(value): Promise<void> {
      const file = fileFor("play", value);
      if (file === undefined) say("There is no game that loads.");
      else await toggleGame(state, file);
    },
    giveKeysToGame,
    playtest(file): Promise<void> {
      state.showsPlaytests = !state.showsPlaytests;
      return showPlaytest(state, file);
    },
    async openFile(value): Promise<void> {
      const file = fileFor("openFile", value);
      if (file) await openFile(state, file);
    },
    async write(): Promise<void> {
      say("Writing the grades and the feedback…");
      const said = await (await state.connection.ask("/write")).text();
      const shown = state.hidesNames ? said.split("\n").at(0) : said;
      openForm("The grades are written", html`<div class="code">${shown}</div>`);
    },
    help: () => void openForm("Keys", keysHtml()),
  };
}
