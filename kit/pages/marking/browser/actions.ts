// All that a marker can do, by name. Buttons and keys both come here.
import { counted, html } from "../../../../grader/base";
import type { Entry, Remark, Subject } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import { giveKeysToGame, openFile, showPlaytest, toggleGame } from "./attachments";
import { addComment, editComment } from "./comment-forms";
import { decide } from "./decision-form";
import { byId, openForm, say } from "./dom";
import type { MarkEditor } from "./editor";
import { keysHtml } from "./keys";
import type { MarkingState } from "./state";
import type { WorkPane } from "./work-pane";

/** @param value a button's own, or "" */
export type Action = (value: string) => void | Promise<void>;

/** Says that the marker has seen every mark that the student has, on the work as it is now. */
function confirm(state: MarkingState, editor: MarkEditor): void {
  const { marks } = state.connection;
  const ids = state.idsOf().filter((id) => id === state.student.id || marks.about(id).length > 0);
  editor.apply(
    "done",
    ids.map((student) => ({ kind: "done", student, name: "done", value: true })),
  );
}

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
      if (state.isAcross) return toUnmarked();
      const open = state.criteria().filter(({ score }) => score === null).length;
      if (open > 0 && !state.standing?.isDecided)
        return say(
          `${counted(open, "criterion has", "criteria have")} no mark yet. Press u to come back later.`,
        );
      // Going on must not settle a disagreement in passing.
      if (state.doubtsOf().some(({ kind }) => kind === "conflict"))
        return say("Settle the conflict first, with x. Or press u to come back later.");
      if (!state.isMarked(state.student)) confirm(state, editor);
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

export function actionsOf(
  state: MarkingState,
  editor: MarkEditor,
  pane: WorkPane,
): Record<string, Action> {
  const { marks } = state.connection;
  const remove = (what: string, { kind, name, student }: Subject): void =>
    editor.apply(`taking ${what} away`, [{ kind, name, student, value: null }]);
  const lastRemark = (): Remark | undefined => marks.remarksOf(state.student.id).at(-1);
  const decisions = (): Entry[] => state.idsOf().flatMap((id) => marks.current("decision", id));
  const inDoubt = (): Entry[] => [
    ...state.doubtsOf().flatMap(({ entries }) => entries),
    ...marks.conflicts().flat(),
  ];
  /** A key stands for the first button of its action. */
  const fileFor = (action: string, value: string): string | undefined =>
    value || pane.root.querySelector<HTMLElement>(`[data-action=${action}]`)?.dataset.value;
  return {
    ...movingActions(state, editor, pane),
    comment: () => addComment(state, editor),
    commentOnLine(): void {
      if (pane.place) return addComment(state, editor, pane.place);
      pane.moveLine(0);
      say("Choose a line or a passage with j and k, or select some words, and press l.");
    },
    editComment: (name) => editComment(state, editor, name || (lastRemark()?.comment ?? "")),
    removeUse(name): void {
      const last = lastRemark();
      if (last)
        remove("the comment", { kind: "use", student: state.student.id, name: name || last.name });
    },
    decide: () => decide(state, editor),
    removeDecision(id): void {
      for (const entry of decisions().filter((each) => each.id === id))
        remove("the override", entry);
    },
    conflict: () => document.querySelector<HTMLElement>(".conflict button")?.focus(),
    settle(id): void {
      const chosen = inDoubt().find((entry) => entry.id === id);
      if (chosen) editor.apply("the choice", [chosen]);
      pane.root.focus();
    },
    dropOverlap(id): void {
      const dropped = inDoubt().find((entry) => entry.id === id);
      if (dropped?.kind === "decision") remove("the override", dropped);
      // A comment's points count for as long as it stands anywhere.
      if (dropped?.kind === "use") {
        const uses = marks
          .current("use", dropped.student)
          .filter(({ value }) => value?.comment === dropped.value?.comment);
        editor.apply(
          "taking the comment away",
          uses.map((use) => ({ ...use, value: null })),
        );
      }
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
