import * as actions from "./actions";
import type { Action, Marking } from "./context";
import { Form } from "./form";
import { moveCursor, moveSection } from "./work-cursor";

function focusOn(selector: string): Action {
  return () => document.querySelector<HTMLElement>(selector)?.focus();
}

const point: Action = ({ points }) => points.point();
const digits = [..."0123456789"].map((digit): [string, Action] => [
  digit,
  ({ points }): void => points.digit(digit),
]);

/** The keys as the help shows them, what they do, and the action of each. */
const KEYS: [shown: string, help: string, actions: Record<string, Action>][] = [
  [
    "n p",
    "Next student, previous student",
    { n: actions.next, ArrowRight: actions.next, p: actions.previous, ArrowLeft: actions.previous },
  ],
  ["Enter", "This one is done; go to the next unmarked", { Enter: actions.finish }],
  ["u", "Go to the next unmarked", { u: actions.nextUnmarked }],
  [
    "/ v",
    "Find a student; choose whom the list shows",
    { "/": focusOn("#search"), "v": focusOn("#filter") },
  ],
  [
    "0…9",
    "Give the criterion these points, such as 4 or 2.5, and go to the next",
    { ...Object.fromEntries(digits), ".": point, ",": point },
  ],
  [
    "a",
    "Mark this criterion across the class, or stop that",
    { a: ({ points }) => points.toggleAcross() },
  ],
  [
    "f =",
    "Give it full marks; type any number",
    { "f": ({ points }) => points.giveAll(), "=": ({ points }) => points.ask() },
  ],
  [
    "↑ ↓ Backspace",
    "Choose a criterion; clear it",
    {
      ArrowUp: ({ points }) => points.move(-1),
      ArrowDown: ({ points }) => points.move(1),
      Backspace: ({ points }) => points.clear(),
    },
  ],
  [
    "s S",
    "Next section of the work, previous section. Space scrolls",
    { s: () => moveSection(1), S: () => moveSection(-1) },
  ],
  [
    "j k J K",
    "Move down or up a line of code or a passage, or ten",
    {
      j: () => moveCursor(1),
      k: () => moveCursor(-1),
      J: () => moveCursor(10),
      K: () => moveCursor(-10),
    },
  ],
  [
    "c l",
    "Comment on the whole, or on that line, passage or selection",
    { c: actions.comment, l: actions.commentOnLine },
  ],
  [
    "e r",
    "Edit the last comment for everyone; remove it here",
    { e: actions.editComment, r: actions.removeComment },
  ],
  ["o", "Override, extend, waive or excuse", { o: actions.decide }],
  [
    "g G",
    "Start or close the game; give it the keys",
    { g: actions.play, G: focusOn(".playing iframe") },
  ],
  ["b", "Show the bot's playtest of every game, or stop that", { b: actions.playtest }],
  ["d", "Open a document that is not shown, such as a PDF", { d: actions.openFile }],
  ["x", "Settle a conflict", { x: focusOn(".conflict button") }],
  ["z", "Undo", { z: actions.undo }],
  ["h", "Hide or show names", { h: ({ state }) => state.toggleNames() }],
  ["w", "Write the grades and the feedback", { w: actions.writeGrades }],
  ["?", "This list", { "?": showKeys }],
];

export function showKeys({ state, loader }: Marking): void {
  const hasGame = Boolean(loader.shown.view?.playable.length);
  const useful = KEYS.filter(([, , byKey]) => hasGame || !("g" in byKey || "b" in byKey));
  const rows = useful.map(([shown, help]) => (
    <tr>
      <td>{shown.split(" ").map((key) => [<kbd>{key}</kbd>, " "])}</td>
      <td>{help}</td>
    </tr>
  ));
  state.form = (
    <Form title="Keys">
      <table>
        <tbody>{rows}</tbody>
      </table>
    </Form>
  );
}

function actionFor({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): Action | undefined {
  // A key that is held down must not run through the criteria, or the class.
  if (repeat && /^(\d|f|Enter|r|z)$/.test(key)) return undefined;
  if (ctrlKey || metaKey || altKey) return key === "z" ? actions.undo : undefined;
  return KEYS.map(([, , byKey]) => byKey[key]).find(Boolean);
}

export function listenToKeys({ state, act }: Marking): void {
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    // The Enter that has just closed a form was that form's.
    if (!state.connection.overview || state.form || event.defaultPrevented) return;
    if (target.matches(event.key === "Enter" ? "input, select, button, a" : "input, select"))
      return;
    const action = actionFor(event);
    const scrolls = /^Arrow(Up|Down)$/.test(event.key) && state.criteria().length === 0;
    if (!action || scrolls) return;
    event.preventDefault();
    act(action);
  });
}
