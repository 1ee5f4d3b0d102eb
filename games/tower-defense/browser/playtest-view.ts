// Runs a playtest in slices, so that the page stays alive, and then shows its report.
import { crashText, element } from "bullseye-kit/game-page";
import { endlessLevels } from "../format/endless";
import { playtest } from "../given";
import type { Game, Part } from "../given";
import type { LevelReport, Playtest } from "../given/playtest";
import { aboutDoingNothing, aboutTheBot, aboutTheWhole } from "../playtest-words";
import { chartOf } from "./chart";
import { box } from "./controls";

const SLICE_MS = 40;

function levelSection(report: LevelReport): HTMLElement {
  const verdict = (isGood: boolean, text: string): HTMLElement =>
    element("p", { className: isGood ? "" : "warning" }, text);
  return element(
    "section",
    { className: "item" },
    element("h3", {}, `Level ${report.id}`),
    verdict(report.doingNothing.ending === "lost", aboutDoingNothing(report)),
    verdict(report.best.ending === "won", aboutTheBot(report)),
    box("charts", chartOf(report, "lives"), chartOf(report, "coins")),
  );
}

function reportOf(tested: Playtest): HTMLElement[] {
  return [
    element("p", { role: "status" }, element("b", {}, aboutTheWhole(tested))),
    ...tested.levels.map(levelSection),
  ];
}

/** It stops when it is taken off the page. @param parts all of them, the built-in ones too */
export function playtestView(game: Game, parts: Part[]): HTMLElement {
  const [bar, doing] = [element("progress", { value: 0, ariaLabel: "Playtest" }), element("span")];
  const waiting = box("row", bar, doing);
  const endless = endlessLevels(game, parts).map(([, message]) =>
    element("p", { className: "error" }, message),
  );
  const root = box("playtest", ...endless, waiting);
  const steps = playtest(game, parts);
  const work = (): void => {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = steps.next();
      if (step.done) return waiting.replaceWith(...reportOf(step.value));
      [bar.value, doing.textContent] = [step.value.share, step.value.doing];
    }
    setTimeout(goOn);
  };
  const goOn = (): void => {
    try {
      if (root.isConnected) work();
    } catch (error) {
      waiting.replaceWith(
        element(
          "p",
          { className: "error", role: "alert" },
          `The playtest stopped. ${crashText(error)}`,
        ),
      );
    }
  };
  setTimeout(goOn);
  return root;
}
