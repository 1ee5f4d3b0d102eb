// The forms, derived from the format's description. A new part or parameter appears here with no change to this file.
import { element } from "bullseye-kit/game-page";
import { blank, capitalised, entriesOfUse, GAME, partOf } from "../../format/description";
import type { Address, Data, Entry } from "../../format/description";
import type { Game, Prototype, Use } from "../../given";
import { box, button, menu } from "../controls";
import { spriteIcon } from "../pictures";
import { idOf } from "./editor-context";
import type { EditorContext } from "./editor-context";
import { addLevel, addPreset, addWave, duplicateItem, PRESETS, removeItem } from "./edits";
import { setAt, valueAt } from "./history";
import { levelRoads, waveForm } from "./level-forms";
import { PathEditor } from "./path-editor";
import { retyped } from "./retyping";
import { valueField } from "./value-field";

type Of<Is extends Entry["is"]> = Extract<Entry, { is: Is }>;

/** Each item of these lists has a page to itself. Other lists are edited in place. */
const PAGED = ["prototypes", "levels", "waves"];

/** The page on which the value at an address is edited. */
export function pageOf(address: Address): Address {
  let length = 0;
  while (PAGED.includes(String(address[length])) && typeof address[length + 1] === "number")
    length += 2;
  return address.slice(0, length);
}

function nounOf(list: string | number): string {
  return list === "prototypes" ? "sprite" : String(list).replace(/s$/, "");
}

export function nameOf(game: Game, address: Address): string {
  if (address.length === 0) return "Game";
  return `${capitalised(nounOf(address[address.length - 2]))} ${valueAt<{ id?: string }>(game, address).id || Number(address.at(-1)) + 1}`;
}

function partForm(editor: EditorContext, { kind, tag }: Of<"part">, address: Address): HTMLElement {
  const use = valueAt<Use | undefined>(editor.game, address);
  const part = use && partOf(kind, use.type, editor.parts);
  const types = new Set(
    [...editor.parts.filter((candidate) => candidate.kind === kind), ...(use ? [use] : [])].map(
      ({ type }) => type,
    ),
  );
  const select = menu(
    [...(tag ? [["none", "None"]] : []), ...[...types].map((type) => [type])],
    use?.type ?? "none",
    (type) => {
      const [chosen, earlier] = [partOf(kind, type, editor.parts), editor.earlierUses(address)];
      const present = valueAt<Use | undefined>(editor.game, address);
      if (present) earlier.unshift(present);
      editor.change((game) =>
        setAt(game, address, chosen && retyped(chosen, earlier, editor.parts)),
      );
    },
  );
  select.id = idOf(address);
  return box(
    use ? "part" : "part unused",
    box(
      "row",
      element("label", { htmlFor: select.id }, capitalised(kind)),
      select,
      part && element("small", {}, part.about),
    ),
    editor.problemsAt(address, select),
    use &&
      box(
        "values",
        ...formOf(editor, entriesOfUse(kind, use, editor.parts), [...address, "parameters"]),
      ),
  );
}

function itemButtons(editor: EditorContext, address: Address, isPage: boolean): HTMLElement[] {
  const [list, index, name] = [
    address.slice(0, -1),
    Number(address.at(-1)),
    nameOf(editor.game, address).toLowerCase(),
  ];
  const act = (
    verb: string,
    edit: (game: Game) => void,
    next: Address,
    disabled: boolean = false,
  ): HTMLElement =>
    button(
      verb,
      () =>
        editor.change((game) => {
          edit(game);
          return isPage ? next : undefined;
        }),
      { className: "quiet", ariaLabel: `${verb}: ${name}`, disabled },
    );
  const move = (verb: string, to: number): HTMLElement =>
    act(
      verb,
      (game) => {
        const items = valueAt<Data[]>(game, list);
        items.splice(to, 0, ...items.splice(index, 1));
      },
      [...list, to],
      valueAt(editor.game, [...list, to]) === undefined,
    );
  // The order of sprites is the shop's. That of levels means nothing: they are played in the order of the sequence.
  return [
    ...(list.at(-1) === "levels" ? [] : [move("Up", index - 1), move("Down", index + 1)]),
    act("Duplicate", (game) => duplicateItem(game, address), [...list, index + 1]),
    act("Remove", (game) => removeItem(game, address, editor.parts), pageOf(list)),
  ];
}

export function iconOf(editor: EditorContext, prototype: Prototype): HTMLElement {
  return spriteIcon({ ...prototype, image: editor.artOf(prototype.image) });
}

export function addButtons(editor: EditorContext, list: Address): HTMLElement[] {
  const adder = (noun: string, add: (game: Game) => Address): HTMLElement =>
    button(`+ ${noun}`, () => editor.change(add), { className: "quiet", ariaLabel: `Add ${noun}` });
  if (list[0] === "prototypes")
    return Object.entries(PRESETS).map(([name, preset]) =>
      adder(name, (game) => addPreset(game, preset, editor.parts)),
    );
  return [
    list.length === 1
      ? adder("level", (game) => addLevel(game, editor.parts))
      : adder("wave", (game) => addWave(game, Number(list[1]), editor.parts)),
  ];
}

function listForm(
  editor: EditorContext,
  { key, entries }: Of<"list">,
  address: Address,
): HTMLElement {
  const items = valueAt<Data[]>(editor.game, address).map((_item, index) => [...address, index]);
  const noun = nounOf(key);
  const inPlace = (item: Address): HTMLElement =>
    element(
      "section",
      { className: "item", ariaLabel: nameOf(editor.game, item) },
      box(
        "row heading",
        element("h4", {}, nameOf(editor.game, item)),
        ...itemButtons(editor, item, false),
      ),
      box("values", ...formOf(editor, entries, item)),
    );
  const add = (): void =>
    editor.change((game) => void valueAt<Data[]>(game, address).push(blank(entries, editor.parts)));
  return box(
    "list",
    element("h3", {}, `${capitalised(noun)}s`),
    editor.problemsAt(address),
    ...(PAGED.includes(key)
      ? [
          box(
            "row wrap",
            ...items.map((item) => button(nameOf(editor.game, item), () => editor.open(item))),
            items.length === 0 && element("small", {}, "None yet. Add one from the outline."),
          ),
        ]
      : [
          ...items.map(inPlace),
          button(`+ ${noun}`, add, {
            className: "quiet",
            id: idOf(address),
            ariaLabel: `Add ${noun}`,
          }),
        ]),
  );
}

/** A sprite's own path is seldom used, since a wave's replaces it, so its drawing starts folded away. */
function pathDrawing(editor: EditorContext, address: Address): HTMLElement {
  const { root } = new PathEditor(editor, address);
  return element(
    "details",
    { open: valueAt<unknown[]>(editor.game, address).length > 0 },
    element("summary", {}, "Draw this path"),
    root,
  );
}

function formOf(editor: EditorContext, entries: Entry[], at: Address): HTMLElement[] {
  return entries.flatMap((entry) => {
    if (entry.is === "group") return formOf(editor, entry.entries, at);
    const address = [...at, entry.key];
    if (entry.is === "part") return [partForm(editor, entry, address)];
    if (entry.is === "list") return [listForm(editor, entry, address)];
    return [
      valueField(editor, entry.tag, entry.field, address),
      ...(entry.field.kind === "path" ? [pathDrawing(editor, address)] : []),
    ];
  });
}

/** A level's roads stand beside its settings, and its rules below both. */
function fieldsOf(editor: EditorContext, entries: Entry[], page: Address): HTMLElement[] {
  if (page.at(-2) === "waves") return waveForm(editor, page);
  if (page.at(-2) !== "levels") return formOf(editor, entries, page);
  const isRules = (entry: Entry): boolean => entry.is === "list" && entry.key === "rules";
  return [
    box(
      "settings",
      ...formOf(
        editor,
        entries.filter((entry) => !isRules(entry)),
        page,
      ),
    ),
    levelRoads(editor, Number(page[1])),
    ...formOf(editor, entries.filter(isRules), page),
  ];
}

export function pageForm(editor: EditorContext, page: Address): HTMLElement[] {
  const lists = page.filter((step) => typeof step === "string");
  const entries = lists.reduce(
    (outer, key) =>
      (outer.find((entry) => entry.is === "list" && entry.key === key) as Of<"list">).entries,
    GAME,
  );
  const heading = element("h2");
  editor.watch(() =>
    heading.replaceChildren(
      page[0] === "prototypes" ? iconOf(editor, valueAt<Prototype>(editor.game, page)) : "",
      nameOf(editor.game, page),
    ),
  );
  const play =
    page[0] === "levels" && button("Play this level", () => editor.playLevel(Number(page[1])));
  return [
    box("row heading", heading, play, ...(page.length > 0 ? itemButtons(editor, page, true) : [])),
    box(`values page-${lists.at(-1) ?? "game"}`, ...fieldsOf(editor, entries, page)),
  ];
}
