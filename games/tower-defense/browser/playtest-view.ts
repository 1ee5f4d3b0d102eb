// Runs a playtest in slices, so that the page stays alive, and then shows its report.
import { crashText, element, inSlices } from "bullseye-kit/game-page";
import { playtest } from "../given";
import type { Game, Part } from "../given";
import type { LevelReport, Playtest } from "../given/playtest";
import { verdictOn } from "../playtest-words";
import type { Verdict } from "../playtest-words";
import { chartOf } from "./chart";
import { box, button } from "./controls";
import type { Show } from "./player/player";
import { PLAYTEST_SEED, repeatableEngine } from "./player/repeatable-engine";

/** @param level the id of the one level to show */
export type Watch = (show: Show, level?: string) => void;

function watchButton(words: string, name: string, onclick: () => void): HTMLElement {
  return button(words, onclick, { className: "quiet", ariaLabel: `${words}: ${name}` });
}

function levelSection(report: LevelReport, words: Verdict["levels"][0], watch: Watch): HTMLElement {
  const { id, doingNothing, best } = report;
  const line = (isGood: boolean, text: string, show?: Show): HTMLElement =>
    box(
      "row finding",
      element("p", { className: isGood ? "" : "warning" }, text),
      show && watchButton("Watch", `${show.who} in level ${id}`, () => watch(show, id)),
    );
  const bot = best === doingNothing ? undefined : { who: "the bot", plan: best.moves };
  return element(
    "section",
    { className: "item" },
    element("h3", {}, `Level ${id}`),
    words.inTheGame && element("p", { className: "error" }, words.inTheGame),
    line(doingNothing.ending === "lost", words.doingNothing, {
      who: "a player who does nothing",
      plan: [],
    }),
    line(best.ending === "won", words.bot, bot),
    box("charts", chartOf(report, "lives"), chartOf(report, "coins")),
  );
}

function reportOf({ levels, wholeGame }: Playtest, verdict: Verdict, watch: Watch): HTMLElement[] {
  const whole = wholeGame && { who: "the bot", plan: wholeGame.plan };
  return [
    box(
      "row finding",
      element("p", { role: "status" }, element("b", {}, verdict.whole)),
      whole && watchButton("Watch", "the bot in the whole game", () => watch(whole)),
    ),
    ...levels.map((level, index) => levelSection(level, verdict.levels[index], watch)),
  ];
}

/** It stops when it is taken off the page. @param parts all of them, the built-in ones too */
export function playtestView(game: Game, parts: Part[], watch: Watch): HTMLElement {
  const [bar, doing] = [element("progress", { value: 0, ariaLabel: "Playtest" }), element("span")];
  const root = box("playtest", box("row", bar, doing));
  const steps = playtest(game, parts, (played) => repeatableEngine(played, parts, PLAYTEST_SEED));
  inSlices(steps, (step) => {
    [bar.value, doing.textContent] = [step.share, step.doing];
    return root.isConnected;
  }).then(
    (tested) =>
      tested && root.replaceChildren(...reportOf(tested, verdictOn(game, parts, tested), watch)),
    (error: unknown) =>
      root.replaceChildren(
        element(
          "p",
          { className: "error", role: "alert" },
          `The playtest stopped. ${crashText(error)}`,
        ),
      ),
  );
  return root;
}
