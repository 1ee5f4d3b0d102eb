import { element } from "bullseye-kit/game-page";
import type { Game } from "../given";
import type { DraftStore, StoredDraft } from "./authoring/draft-store";
import { box, button, titleOf } from "./controls";
import type { Opened } from "./files";
import { gamePreview } from "./pictures";

export interface StartChoices {
  create(): void;
  load(): void;
  play(game: Game): void;
  edit(game: Game, draftId?: string): void;
}

export function isPlayable(opened: Opened): opened is Opened & { game: Game } {
  return opened.game !== undefined && opened.problems.every(({ severity }) => severity !== "error");
}

function problemsOf({ problems }: Opened): HTMLElement {
  return element(
    "ul",
    {},
    ...problems.map(({ severity, line, message }) =>
      element("li", { className: severity }, `Line ${line}: ${severity}: ${message}`),
    ),
  );
}

function refusal(opened: Opened, choices: StartChoices): HTMLElement {
  const { game, fileName } = opened;
  return element(
    "section",
    { className: "refusal", role: "alert" },
    element("h2", {}, `${fileName} cannot be played`),
    problemsOf(opened),
    game && button("Mend it in the editor", () => choices.edit(game)),
  );
}

function gameCard(
  opened: Opened & { game: Game },
  isChosen: boolean,
  choices: StartChoices,
): HTMLElement {
  const { game, problems } = opened;
  const title = titleOf(game);
  return box(
    isChosen ? "game chosen" : "game",
    gamePreview(game),
    element("h3", {}, title),
    box(
      "row",
      button("Play", () => choices.play(game), { className: "main", ariaLabel: `Play ${title}` }),
      button("Edit", () => choices.edit(game), { ariaLabel: `Edit ${title}` }),
    ),
    problems.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, `Warnings (${problems.length})`),
        problemsOf(opened),
      ),
  );
}

function draftRow(
  { id, game, time }: StoredDraft,
  draftStore: DraftStore,
  choices: StartChoices,
): HTMLElement {
  const title = titleOf(game);
  const sure = button(
    "Delete for good",
    () => {
      draftStore.discard(id);
      row.remove();
    },
    { className: "danger", hidden: true },
  );
  const row = box(
    "draft",
    element("strong", {}, title),
    element("small", {}, new Date(time).toLocaleString()),
    button("Continue editing", () => choices.edit(game, id), {
      ariaLabel: `Continue editing ${title}`,
    }),
    button("Delete", () => (sure.hidden = !sure.hidden), { ariaLabel: `Delete ${title}` }),
    sure,
  );
  return row;
}

/** @param chosen the game that was asked for or loaded, which is among the games */
export function startScreen(
  games: Opened[],
  chosen: Opened | undefined,
  draftStore: DraftStore,
  choices: StartChoices,
): HTMLElement {
  const drafts = draftStore.list();
  return element(
    "main",
    { className: "start" },
    element("h1", {}, "Tower Defense"),
    element("p", {}, "Play a game, or make one of your own."),
    box(
      "row large",
      button("New Game", choices.create, { className: chosen ? "" : "main" }),
      button("Load Game", choices.load),
    ),
    ...games.filter((opened) => !isPlayable(opened)).map((opened) => refusal(opened, choices)),
    box(
      "games",
      ...games.filter(isPlayable).map((opened) => gameCard(opened, opened === chosen, choices)),
    ),
    drafts.length > 0 &&
      element(
        "section",
        {},
        element("h2", {}, "Your drafts"),
        ...drafts.map((kept) => draftRow(kept, draftStore, choices)),
      ),
  );
}
