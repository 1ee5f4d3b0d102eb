// Leads from screen to screen: the start, the player and the authoring page.
import { ownFiles, settings, showCrashes } from "bullseye-kit/game-page";
import { blank, GAME } from "../format/description";
import { Engine } from "../given";
import type { Game } from "../given";
import type { ShellSettings } from "../shell-settings";
import { Draft } from "./authoring/draft";
import { DraftStore } from "./authoring/draft-store";
import { Editor } from "./authoring/editor";
import { openBundle, pickGame } from "./files";
import type { Opened } from "./files";
import { allParts, ownParts } from "./parts";
import { Player } from "./player/player";
import { isPlayable, startScreen } from "./start-screen";

showCrashes();
const parts = allParts();
const draftStore = new DraftStore();
const { games: bundles, isChosen } = settings<ShellSettings>();
let games = bundles.map((bundle) => openBundle(bundle, parts));
let chosen = isChosen ? games[0] : undefined;
let screen: HTMLElement | undefined;

function show(next: HTMLElement): void {
  screen?.remove();
  document.body.prepend((screen = next));
  // Keys go to the screen that has the focus.
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function offer(opened: Opened): void {
  games = [(chosen = opened), ...games.filter((other) => other.fileName !== opened.fileName)];
  showStart();
}

function showStart(): void {
  show(
    startScreen(games, chosen, draftStore, {
      create: () => edit(new Draft(blank(GAME, parts) as unknown as Game, draftStore)),
      load: () => pickGame(parts, offer),
      play: (game) => play(new Draft(game, draftStore)),
      edit: (game, draftId) => edit(new Draft(game, draftStore, draftId)),
    }),
  );
}

function play(draft: Draft): void {
  const player: Player = new Player(new Engine(draft.game, ownParts()), {
    leave: showStart,
    restart: () => play(draft),
    edit: (canGoOn) => edit(draft, canGoOn ? player : undefined),
  });
  show(player.root);
  player.run();
}

/** @param waiting the game in play that the edits are for */
function edit(draft: Draft, waiting?: Player): void {
  show(
    new Editor(draft, parts, {
      leave: showStart,
      play: (): void => play(draft),
      open: (): void =>
        pickGame(parts, (opened) =>
          isPlayable(opened) ? edit(new Draft(opened.game, draftStore)) : offer(opened),
        ),
      goOn:
        waiting &&
        ((): void => {
          waiting.revise(draft.game);
          show(waiting.root);
          waiting.run();
        }),
    }).root,
  );
}

void draftStore.load().then(() => {
  const own = ownFiles().map(({ name, text }) =>
    openBundle({ fileName: name, xml: text, assets: {} }, parts),
  );
  games = [...own, ...games];
  if (chosen && isPlayable(chosen) && window.parent !== window)
    play(new Draft(chosen.game, draftStore));
  else showStart();
});
