// What a marker can do, but for giving points. Buttons and keys both come here.
import { counted } from "../../../../grader/base";
import type { Entry, Place, Remark, Subject } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import { commentsIn, EditComment, NewComment } from "./comment-forms";
import type { Marking } from "./context";
import { DecisionForm } from "./decision-form";
import { Form } from "./form";
import { chosenPlace, focusWork, moveCursor } from "./work-cursor";

const NOBODY_ELSE = "There is nobody else in this list.";

function go({ state }: Marking, student: ListedStudent | undefined, otherwise: string): void {
  if (student) state.goTo(student.id);
  else state.say(otherwise);
}

export function next(marking: Marking): void {
  go(marking, marking.state.neighbour(1), NOBODY_ELSE);
}

export function previous(marking: Marking): void {
  go(marking, marking.state.neighbour(-1), NOBODY_ELSE);
}

export function nextUnmarked(marking: Marking): void {
  const otherwise = "Nobody else in this list is unmarked. Press w to write the grades.";
  go(marking, marking.state.neighbour(1, true), otherwise);
}

/** Says that the marker has seen every mark that the student has, on the work as it is now. */
function confirm({ state, editor }: Marking): void {
  const { marks } = state.connection;
  const ids = state.idsOf().filter((id) => id === state.student.id || marks.about(id).length > 0);
  editor.apply(
    "done",
    ids.map((student) => ({ kind: "done", student, name: "done", value: true })),
  );
}

export function finish(marking: Marking): void {
  const { state, points } = marking;
  if (points.endNumber()) return;
  if (state.isAcross) return nextUnmarked(marking);
  const open = state.criteria().filter(({ score }) => score === null).length;
  if (open > 0 && !state.standing?.isDecided)
    return state.say(
      `${counted(open, "criterion has", "criteria have")} no mark yet. Press u to come back later.`,
    );
  // Going on must not settle a disagreement in passing.
  if (state.doubtsOf().some(({ kind }) => kind === "conflict"))
    return state.say("Settle the conflict first, with x. Or press u to come back later.");
  if (!state.isMarked(state.student)) confirm(marking);
  nextUnmarked(marking);
}

export function comment({ state }: Marking, place?: Place): void {
  const comments = commentsIn(state.connection.marks);
  state.form = <NewComment student={state.student} comments={comments} place={place} />;
}

export function commentOnLine(marking: Marking): void {
  const place = chosenPlace();
  if (place) return comment(marking, place);
  moveCursor(0);
  marking.state.say("Choose a line or a passage with j and k, or select some words, and press l.");
}

export function editComment(
  { state }: Marking,
  remark: Remark | undefined = state.remarks().at(-1),
): void {
  const edited = commentsIn(state.connection.marks).find(({ name }) => name === remark?.comment);
  if (edited) state.form = <EditComment comment={edited} />;
  else state.say("This student has no comment to edit.");
}

export function removeComment(
  { state, editor }: Marking,
  remark: Remark | undefined = state.remarks().at(-1),
): void {
  if (!remark) return;
  const use = { kind: "use", student: state.student.id, name: remark.name, value: null } as const;
  editor.apply("taking the comment away", [use]);
}

export function decide({ state }: Marking): void {
  state.form = <DecisionForm student={state.student} />;
}

export function removeDecision({ editor }: Marking, { kind, name, student }: Subject): void {
  editor.apply("taking the override away", [{ kind, name, student, value: null }]);
}

/** Ends a conflict by giving one of its entries again. */
export function settle({ editor }: Marking, chosen: Entry): void {
  editor.apply("the choice", [chosen]);
  focusWork();
}

export function dropOverlap(marking: Marking, dropped: Entry): void {
  if (dropped.kind === "decision") removeDecision(marking, dropped);
  // A comment's points count for as long as it stands anywhere.
  if (dropped.kind === "use") {
    const uses = marking.state.connection.marks
      .current("use", dropped.student)
      .filter(({ value }) => value?.comment === dropped.value?.comment);
    marking.editor.apply(
      "taking the comment away",
      uses.map((use) => ({ ...use, value: null })),
    );
  }
  focusWork();
}

export function undo({ state, editor }: Marking): void {
  const { said, student } = editor.undo();
  if (student) state.goTo(student);
  state.say(said);
}

/** Starts the game above the rest of the work, or stops it. */
export function play(
  { state, loader: { shown } }: Marking,
  file: string | undefined = shown.view?.playable.at(0),
): void {
  if (file === undefined) state.say("There is no game that loads.");
  else shown.playing = shown.playing === file ? undefined : file;
}

/** Once the marker has asked for it, every student's is shown. */
export function playtest({ state, loader }: Marking, file?: string): void {
  state.showsPlaytests = !state.showsPlaytests;
  loader.shown.playtested = file;
}

/** A PDF opens in the browser's viewer, and anything else is downloaded. */
export async function openFile({ state, loader }: Marking, chosen?: string): Promise<void> {
  const file = chosen ?? loader.shown.view?.work?.documents.flatMap(({ others }) => others).at(0);
  if (file === undefined) return;
  const response = await state.connection.ask("/file", { student: state.student.id, file });
  const isPdf = /\.pdf$/i.test(file);
  const type = isPdf ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([await response.arrayBuffer()], { type }));
  const how = isPdf ? { target: "_blank", rel: "noopener" } : { download: file };
  const link: HTMLAnchorElement = document.createElement("a");
  Object.assign(link, { href }, how);
  link.click();
}

export async function writeGrades({ state }: Marking): Promise<void> {
  state.say("Writing the grades and the feedback…");
  const said = await (await state.connection.ask("/write")).text();
  const title = "The grades are written";
  // The marker may have begun to type meanwhile.
  if (state.form) return state.say(`${title}.`);
  const shown = state.hidesNames ? said.split("\n").at(0) : said;
  state.form = (
    <Form title={title}>
      <div class="code">{shown}</div>
    </Form>
  );
}
