// The parts of a level's and a wave's page that show roads and counts, where the file has points and lists.
import { listed } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import { WAVE } from "../../format/description";
import type { Address, Entry } from "../../format/description";
import type { Level } from "../../given";
import { box, menu } from "../controls";
import { idOf } from "./editor-context";
import type { EditorContext } from "./editor-context";
import { EnemiesForm } from "./enemies-form";
import { PathEditor } from "./path-editor";
import { courseOf, newCourse, roadsOf } from "./roads";
import type { Road } from "./roads";
import { valueField } from "./value-field";

const NEW_ROAD = "new";

/** @param others the waves that take the same value */
function waveField(
  editor: EditorContext,
  wave: Address,
  key: string,
  others: Address[] = [],
): HTMLElement {
  const { tag, field } = WAVE.find((entry) => "key" in entry && entry.key === key) as Extract<
    Entry,
    { is: "value" }
  >;
  const followers = others.map((other) => [...other, key]);
  return valueField(editor, tag, field, [...wave, key], followers);
}

function wavesOn({ waves }: Road): string {
  return `${waves.length > 1 ? "waves" : "wave"} ${listed(waves.map((wave) => String(wave + 1)))}`;
}

/** The road of one wave. A change here is made to every wave on it. */
function roadForm(editor: EditorContext, level: number, road: Road, shown: number): HTMLElement {
  const addressOf = (wave: number): Address => ["levels", level, "waves", wave];
  const others = road.waves.filter((wave) => wave !== shown).map(addressOf);
  return element(
    "section",
    { className: "road", ariaLabel: road.name },
    element("h3", {}, `${road.name}, for ${wavesOn(road)}`),
    new PathEditor(editor, [...addressOf(shown), "path"], others).root,
    box(
      "values",
      ...["x", "y", "path"].map((key) => waveField(editor, addressOf(shown), key, others)),
    ),
  );
}

export function levelRoads(editor: EditorContext, level: number): HTMLElement {
  const roads = roadsOf(editor.game.levels[level]);
  return box(
    "roads",
    ...roads.map((road) => roadForm(editor, level, road, road.waves[0])),
    roads.length === 0 && element("small", {}, "Add a wave, and then draw its road here."),
  );
}

function roadChooser(editor: EditorContext, level: number, wave: number, own: Road): HTMLElement {
  const roads = roadsOf(editor.game.levels[level]);
  const choices = roads.map((road) => [String(road.waves[0]), `${road.name} (${wavesOn(road)})`]);
  const take = ({ waves }: Level, choice: string): void =>
    void Object.assign(
      waves[wave],
      choice === NEW_ROAD ? newCourse(waves) : courseOf(waves[Number(choice)]),
    );
  const select = menu(
    own.waves.length > 1 ? [...choices, [NEW_ROAD, "A new road, for this wave"]] : choices,
    String(own.waves[0]),
    (choice) => editor.change((game) => take(game.levels[level], choice)),
  );
  select.id = idOf(["levels", level, "waves", wave, "road"]);
  return box("value", element("label", { htmlFor: select.id }, "Comes by"), box("row", select));
}

export function waveForm(editor: EditorContext, page: Address): HTMLElement[] {
  const [level, wave] = [Number(page[1]), Number(page[3])];
  const road = roadsOf(editor.game.levels[level]).find(({ waves }) => waves.includes(wave)) as Road;
  const { root } = new EnemiesForm(editor, page, waveField(editor, page, "interval"));
  const queue = waveField(editor, page, "queue");
  const list = element("details", {}, element("summary", {}, "Every enemy, in order"), queue);
  editor.watch(() => (list.open ||= queue.querySelector(".problems p") !== null));
  return [
    box(
      "settings",
      element("h3", {}, "Enemies"),
      root,
      list,
      roadChooser(editor, level, wave, road),
    ),
    roadForm(editor, level, road, wave),
  ];
}
