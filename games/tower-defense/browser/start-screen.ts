import { counted } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import type { Part } from "../given";
import type { Draft } from "./authoring/draft";
import { ask, box, button, titleOf } from "./controls";
import type { Opened } from "./files";
import type { Listing } from "./library";
import { gamePreview } from "./pictures";
import { keptMatchOf } from "./player/kept-matches";
import { isPlayable } from "./problems";

export interface StartChoices {
  create(): void;
  load(): void;
  play(draft: Draft): void;
  resume(draft: Draft): void;
  endMatch(draft: Draft): void;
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
    draft && button("Fix it in the editor", () => choices.edit(draft)),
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
  const isEdited = draft.canUndo || draft.canRedo;
  return box(
    isChosen ? "game chosen" : "game",
    gamePreview(draft.gameWithArt),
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

function matchRow(draft: Draft, choices: StartChoices): HTMLElement | undefined {
  const { summary } = keptMatchOf(draft) ?? {};
  if (!summary) return undefined;
  const title = titleOf(draft.game);
  return box(
    "draft in-play",
    element("strong", {}, `You were playing ${title}`),
    element("small", {}, `Level ${summary.level}, ${counted(summary.lives, "life", "lives")} left`),
    button("Resume", () => choices.resume(draft), {
      className: "main",
      ariaLabel: `Resume ${title}`,
    }),
    button("End it", () => choices.endMatch(draft), {
      className: "quiet",
      ariaLabel: `End ${title}`,
    }),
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
    else if (file && (!draft || draft.record.isSaved)) refusals.push(refusal(file, draft, choices));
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
    ...listings.map(({ draft }) => draft && matchRow(draft, choices)),
    ...refusals,
    box("games", ...cards),
    rows.length > 0 && element("section", {}, element("h2", {}, "Your drafts"), ...rows),
  );
}
