// Leads between a playtest's report and the games behind it.
import { element } from "bullseye-kit/game-page";
import type { Game, Part } from "../given";
import { popUp } from "./controls";
import { Match } from "./player/match";
import { Player } from "./player/player";
import { PLAYTEST_SEED } from "./player/repeatable-engine";
import { playtestView } from "./playtest-view";
import type { Watch } from "./playtest-view";
import { show } from "./screen";

function watcher(game: Game, parts: Part[], leave: () => void): Watch {
  const watch: Watch = (shown, id) => {
    const level = game.levels.find((each) => each.id === id)?.key;
    const match = new Match(game, parts, level, PLAYTEST_SEED);
    const player = new Player(match, { leave, restart: (): void => watch(shown, id) }, shown);
    show(player.root);
    player.run();
  };
  return watch;
}

/** The report as the whole page. */
export function showPlaytest(game: Game, parts: Part[]): void {
  const screen = element("main");
  screen.append(
    playtestView(
      game,
      parts,
      watcher(game, parts, () => show(screen)),
    ),
  );
  show(screen);
}

/** The report over another screen. @param showUnder brings that screen back */
export function popUpPlaytest(game: Game, parts: Part[], showUnder: () => void): void {
  const watch = watcher(game, parts, () => {
    showUnder();
    dialog = popUp("Playtest", report);
  });
  const report = playtestView(game, parts, (shown, id) => {
    dialog.close();
    watch(shown, id);
  });
  let dialog = popUp("Playtest", report);
}
