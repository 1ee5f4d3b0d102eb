import { html } from "../../../../grader/base";
import type { Html } from "../../../../grader/base";

/** The keys as the help shows them, what they do, and the action of each. */
const KEYS: [shown: string, help: string, actions: Record<string, string>][] = [
  [
    "n p",
    "Next student, previous student",
    { n: "next", ArrowRight: "next", p: "previous", ArrowLeft: "previous" },
  ],
  ["Enter", "This one is done; go to the next unmarked", { Enter: "finish" }],
  ["u", "Go to the next unmarked", { u: "nextUnmarked" }],
  ["/ v", "Find a student; choose whom the list shows", { "/": "find", "v": "filter" }],
  [
    "0…9",
    "Give the criterion these points, such as 4 or 2.5, and go to the next",
    { ".": "point", ",": "point" },
  ],
  ["a", "Mark this criterion across the class, or stop that", { a: "across" }],
  ["f =", "Give it full marks; type any number", { "f": "full", "=": "typePoints" }],
  [
    "↑ ↓ Backspace",
    "Choose a criterion; clear it",
    { ArrowUp: "criterionUp", ArrowDown: "criterionDown", Backspace: "clear" },
  ],
  [
    "s S",
    "Next section of the work, previous section. Space scrolls",
    { s: "nextSection", S: "previousSection" },
  ],
  [
    "j k J K",
    "Move down or up a line of code or a passage, or ten",
    { j: "lineDown", k: "lineUp", J: "linesDown", K: "linesUp" },
  ],
  [
    "c l",
    "Comment on the whole, or on that line, passage or selection",
    { c: "comment", l: "commentOnLine" },
  ],
  [
    "e r",
    "Edit the last comment for everyone; remove it here",
    { e: "editComment", r: "removeUse" },
  ],
  ["o", "Override, extend, waive or excuse", { o: "decide" }],
  ["g G", "Start or close the game; give it the keys", { g: "play", G: "giveKeysToGame" }],
  ["b", "Show the bot's playtest of every game, or stop that", { b: "playtest" }],
  ["d", "Open a document that is not shown, such as a PDF", { d: "openFile" }],
  ["x", "Settle a conflict", { x: "conflict" }],
  ["z", "Undo", { z: "undo" }],
  ["h", "Hide or show names", { h: "hideNames" }],
  ["w", "Write the grades and the feedback", { w: "write" }],
  ["?", "This list", { "?": "help" }],
];

export function keysHtml(): Html {
  return html`<table>${KEYS.map(
    ([shown, help]) =>
      html`<tr><td>${shown.split(" ").map((key) => html`<kbd>${key}</kbd> `)}</td><td>${help}</td></tr>`,
  )}</table>`;
}

/** @returns the name of the action, and its value */
export function actionFor({
  key,
  ctrlKey,
  metaKey,
  altKey,
  repeat,
}: KeyboardEvent): [string, string] | undefined {
  // A key that is held down must not run through the criteria, or the class.
  if (repeat && /^(\d|f|Enter|r|z)$/.test(key)) return undefined;
  if (ctrlKey || metaKey || altKey) return key === "z" ? ["undo", ""] : undefined;
  if (/^\d$/.test(key)) return ["digit", key];
  const action = KEYS.map(([, , actions]) => actions[key]).find(Boolean);
  return action ? [action, ""] : undefined;
}
