// One labelled control for each kind of value in the format.
import { element } from "bullseye-kit/game-page";
import type { Address } from "../../format/description";
import { textOfValue, valueFromText } from "../../format/values";
import type { Field } from "../../given/fields";
import { LANDSCAPES, SPRITE_ART } from "../../view/art";
import { box, button, menu } from "../controls";
import { dataUrlOf, pickFiles } from "../files";
import { TUNES } from "../player/tunes";
import { idOf, wordsOf } from "./editor-context";
import type { EditorContext } from "./editor-context";
import { referencesTo } from "./edits";
import { setAt, valueAt } from "./history";

/** The control, and anything that stands beside it. */
type Controls = [HTMLElement, ...HTMLElement[]];

/** Why a sprite or level cannot take an id, since what names it could then not follow. */
function refusalOfId(
  editor: EditorContext,
  [list, index]: Address,
  id: string,
): string | undefined {
  if (!/^[^\s,]+$/.test(id)) return "An id is one word, without commas";
  const items = valueAt<{ id: string }[]>(editor.game, [list]);
  return items.some((other, place) => other.id === id && place !== index)
    ? `${id} is taken`
    : undefined;
}

function textBox(
  editor: EditorContext,
  field: Field,
  address: Address,
  sharers: Address[] = [],
): HTMLInputElement {
  const input = element("input", { spellcheck: false, autocomplete: "off" });
  const present = (): string => textOfValue(field, valueAt(editor.game, address));
  // Found before any typing, so that a half-typed id cannot capture another's references.
  const followers =
    field.kind === "id" ? referencesTo(editor.game, address.slice(0, -1), editor.parts) : sharers;
  let [gesture, before, isTyping] = [{}, present(), false];
  input.onfocus = (): unknown => ([gesture, before] = [{}, present()]);
  input.onblur = (): unknown => field.kind === "id" && (input.value = present());
  input.oninput = (): void => {
    const refusal =
      field.kind === "id" ? refusalOfId(editor, address, input.value.trim()) : undefined;
    const value = valueFromText(field, refusal ? before : input.value);
    isTyping = true;
    editor.adjust(
      (game) => [address, ...followers].forEach((place) => setAt(game, place, value)),
      gesture,
    );
    isTyping = false;
    if (refusal) editor.say(`${refusal}, so this is still called ${before}.`);
  };
  editor.watch(() => {
    if (!isTyping) input.value = present();
  });
  return input;
}

/** Beside the starting lives or coins of the level in play: those that the player has now. */
function liveControls({ live, game }: EditorContext, [list, index, key]: Address): HTMLElement[] {
  if (!live || list !== "levels" || (key !== "lives" && key !== "resources")) return [];
  if (game.levels[Number(index)].key !== live.level) return [];
  const input: HTMLInputElement = element("input", {
    type: "number",
    min: key === "lives" ? "1" : "0",
    step: key === "lives" ? "1" : "any",
    required: true,
    value: String(live[key]),
    ariaLabel: key === "lives" ? "Lives now" : "Coins now",
    oninput: () => input.validity.valid && (live[key] = input.valueAsNumber),
    onblur: () => (input.value = String(live[key])),
  });
  return [element("label", { className: "live" }, "at the start; now", input)];
}

/** A value that is not among the choices is shown all the same, so that opening a form never changes a game. */
function chooser(
  editor: EditorContext,
  address: Address,
  choices: string[][],
  wordsForOther: (value: string) => string = (value): string => value || "Choose…",
): HTMLSelectElement {
  const value = String(valueAt(editor.game, address));
  const other = choices.some(([choice]) => choice === value) ? [] : [[value, wordsForOther(value)]];
  return menu([...other, ...choices], value, (choice) =>
    editor.change((game) => setAt(game, address, choice)),
  );
}

async function isUsable(kind: Field["kind"], src: string): Promise<boolean> {
  const probe = kind === "image" ? element("img") : element("audio");
  return new Promise((resolve) => {
    probe.onload = probe.onloadedmetadata = (): void => resolve(true);
    probe.onerror = (): void => resolve(false);
    probe.src = src;
  });
}

function artControls(editor: EditorContext, { kind }: Field, address: Address): Controls {
  const [prefix, table] =
    kind === "sound" ? ["tune", TUNES] : ["art", address[0] === "levels" ? LANDSCAPES : SPRITE_ART];
  const choices = [["", "None"], ...Object.keys(table).map((name) => [`${prefix}:${name}`, name])];
  const upload = button(`Own ${kind}…`, () =>
    pickFiles(kind === "sound" ? "audio/*" : "image/*", false, async ([file]) => {
      const url = await dataUrlOf(file).catch(() => "data:,");
      if (await isUsable(kind, url)) editor.change((game) => setAt(game, address, url));
      else
        editor.say(
          `${file.name} is not ${kind === "sound" ? "a sound" : "an image"} that this browser can use.`,
        );
    }),
  );
  return [
    chooser(editor, address, choices, (value) => {
      if (value.startsWith("data:")) return `Your own ${kind}`;
      return editor.artOf(value) === value ? `${value} (not found)` : value;
    }),
    upload,
  ];
}

function controlsFor(
  editor: EditorContext,
  field: Field,
  address: Address,
  label: string,
  sharers: Address[],
): Controls {
  const ids = field.refersTo ? editor.game[field.refersTo].map(({ id }) => [id]) : [];
  switch (field.kind) {
    case "choice":
      return [
        chooser(
          editor,
          address,
          (field.choices ?? []).map((choice) => [choice]),
        ),
      ];
    case "reference":
      return [chooser(editor, address, ids)];
    case "image":
    case "sound":
      return artControls(editor, field, address);
    case "references": {
      const add = menu([["", "Add…"], ...ids], "", (id) =>
        editor.change((game) => void valueAt<string[]>(game, address).push(id)),
      );
      return [
        textBox(editor, field, address),
        Object.assign(add, {
          className: "adder",
          id: `${idOf(address)}-add`,
          ariaLabel: `Add to ${label.toLowerCase()}`,
        }),
      ];
    }
    default:
      return [textBox(editor, field, address, sharers)];
  }
}

/** @param sharers other places that take whatever is typed here */
export function valueField(
  editor: EditorContext,
  tag: string,
  field: Field,
  address: Address,
  sharers: Address[] = [],
): HTMLElement {
  const [control, ...beside] = controlsFor(editor, field, address, wordsOf(tag), sharers);
  control.id = idOf(address);
  const unit = field.unit ?? (field.kind === "references" ? "ids, with spaces between" : undefined);
  return box(
    `value kind-${field.kind}`,
    element(
      "label",
      { htmlFor: control.id },
      wordsOf(tag),
      unit !== tag.toLowerCase() && unit && element("small", {}, ` (${unit})`),
    ),
    box("row", control, ...beside, ...liveControls(editor, address)),
    editor.problemsAt(address, control),
  );
}
