import { element } from "bullseye-kit/game-page";
import type { Part } from "../given";
import type { Draft } from "./authoring/draft";
import { ask, box, button, titleOf } from "./controls";
import type { Opened } from "./files";
import type { Listing } from "./library";
import { gamePreview } from "./pictures";
import { isPlayable } from "./problems";

export interface StartChoices {
  create(): void;
  load(): void;
  play(draft: Draft): void;
  edit(draft: Draft): void;
  discard(draft: Draft): void;
}

export function problemsOf({ problems }: Opened): HTMLElement {
  const items = problems.map(({ severity, line, message }) =>
    element("li", { className: severity }, `Line ${line}: ${severity}: ${message}`),
  );
  return element("ul", {}, ...items);
}

function refusal(file: Opened, draft: Draft | undefined, choices: StartChoices): HTMLElement {
  return element(
    "section",
    { className: "refusal", role: "alert" },
    element("h2", {}, `${file.fileName} cannot be played`),
    problemsOf(file),
    draft && button("Mend it in the editor", () => choices.edit(draft)),
  );
}

function discardButton(draft: Draft, verb: string, choices: StartChoices): HTMLElement {
  const title = titleOf(draft.game);
  const question = `This deletes the draft of ${title}, and its history. No file is changed.`;
  return button(verb, () => ask(question, "Delete for good", () => choices.discard(draft)), {
    className: "quiet",
    ariaLabel: `${verb} ${title}`,
  });
}

function gameCard(
  file: Opened,
  draft: Draft,
  isChosen: boolean,
  choices: StartChoices,
): HTMLElement {
  const title = titleOf(draft.game);
  const isEdited = draft.record.time > 0;
  return box(
    isChosen ? "game chosen" : "game",
    gamePreview(draft.game),
    element("h3", {}, title),
    box(
      "row",
      button("Play", () => choices.play(draft), { className: "main", ariaLabel: `Play ${title}` }),
      button("Edit", () => choices.edit(draft), { ariaLabel: `Edit ${title}` }),
    ),
    isEdited &&
      box(
        "row",
        element("small", {}, draft.record.isSaved ? "As you saved it" : "With unsaved changes"),
        discardButton(draft, "Reset", choices),
      ),
    !isEdited &&
      file.problems.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, `Warnings (${file.problems.length})`),
        problemsOf(file),
      ),
  );
}

function draftRow(draft: Draft, choices: StartChoices): HTMLElement {
  const title = titleOf(draft.game);
  return box(
    "draft",
    element("strong", {}, title),
    element(
      "small",
      {},
      new Date(draft.record.time).toLocaleString(),
      !draft.record.isSaved && ", not saved",
    ),
    button("Play", () => choices.play(draft), { ariaLabel: `Play ${title}` }),
    button("Continue editing", () => choices.edit(draft), {
      ariaLabel: `Continue editing ${title}`,
    }),
    discardButton(draft, "Delete", choices),
  );
}

/** @param chosen the file that was asked for or loaded */
export function startScreen(
  listings: Listing[],
  chosen: Opened | undefined,
  parts: Part[],
  choices: StartChoices,
): HTMLElement {
  const [refusals, cards, rows]: HTMLElement[][] = [[], [], []];
  for (const { file, draft } of listings) {
    if (file && draft && isPlayable(draft.game, parts))
      cards.push(gameCard(file, draft, file === chosen, choices));
    else if (file && !draft?.record.time) refusals.push(refusal(file, draft, choices));
    else if (draft) rows.push(draftRow(draft, choices));
  }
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
    ...refusals,
    box("games", ...cards),
    rows.length > 0 && element("section", {}, element("h2", {}, "Your drafts"), ...rows),
  );
}
