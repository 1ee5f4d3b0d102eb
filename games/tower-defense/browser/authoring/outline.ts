// The list of a game's pages, down the side.
import { element } from "bullseye-kit/game-page";
import type { Address } from "../../format/description";
import type { Problem } from "../../format/validate";
import { box } from "../controls";
import type { EditorContext } from "./editor-context";
import { addButtons, iconOf, nameOf, pageOf } from "./forms";

export function outlineOf(
  editor: EditorContext,
  current: Address,
  problems: Problem[],
): HTMLElement[] {
  const { game } = editor;
  const faulty = new Set(
    problems
      .filter(({ severity }) => severity === "error")
      .map(({ address }) => String(pageOf(address))),
  );
  const link = (page: Address, ...content: (Node | string)[]): HTMLElement =>
    element(
      "button",
      {
        className: "link",
        ariaLabel: nameOf(game, page),
        ariaCurrent: String(page) === String(current) ? "page" : null,
        onclick: () => editor.open(page),
      },
      ...(content.length > 0 ? content : [nameOf(game, page)]),
      faulty.has(String(page)) && element("b", { className: "badge", title: "Has errors" }, "!"),
    );
  return [
    link([]),
    element("h3", {}, "Sprites"),
    ...game.prototypes.map((prototype, index) =>
      link(["prototypes", index], iconOf(editor, prototype), prototype.id),
    ),
    box("row wrap", ...addButtons(editor, ["prototypes"])),
    element("h3", {}, "Levels"),
    ...game.levels.flatMap(({ waves }, level) => [
      link(["levels", level]),
      ...(current[0] === "levels" && current[1] === level
        ? [
            box(
              "waves",
              ...waves.map((_wave, wave) => link(["levels", level, "waves", wave])),
              ...addButtons(editor, ["levels", level, "waves"]),
            ),
          ]
        : []),
    ]),
    box("row wrap", ...addButtons(editor, ["levels"])),
  ];
}
