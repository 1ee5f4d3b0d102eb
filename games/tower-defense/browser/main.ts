// Leads from screen to screen: the start, the player and the authoring page.
import { clearCrash, element, ownFiles, settings, showCrashes } from "bullseye-kit/game-page";
import { blank, GAME } from "../format/description";
import type { Game } from "../given";
import { BUILT_IN_PARTS } from "../given/table";
import type { ShellSettings } from "../shell-settings";
import type { Draft } from "./authoring/draft";
import { DraftStore } from "./authoring/draft-store";
import { Editor } from "./authoring/editor";
import { ask, popUp } from "./controls";
import { openBundle, pickGame } from "./files";
import type { Opened } from "./files";
import { Library } from "./library";
import { ownParts } from "./parts";
import { Player } from "./player/player";
import { playtestView } from "./playtest-view";
import { isPlayable } from "./problems";
import { problemsOf, startScreen } from "./start-screen";

showCrashes();
const own = ownParts();
const parts = [...BUILT_IN_PARTS, ...own];
const { games: bundles, isChosen, showsPlaytest } = settings<ShellSettings>();
const given = bundles.map((bundle) => openBundle(bundle, parts));
const draftStore = new DraftStore(parts, () => screen?.matches(".start") && showStart());
let library: Library;
let chosen = isChosen ? given[0] : undefined;
let screen: HTMLElement | undefined;

function show(next: HTMLElement): void {
  if (screen) clearCrash();
  screen?.remove();
  document.body.prepend((screen = next));
  // Keys go to the screen that has the focus.
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showStart(): void {
  const choices = {
    create: (): void =>
      edit(draftStore.begin(`${Date.now()}`, { game: blank(GAME, parts) as unknown as Game })),
    load: (): void => pickGame(parts, (file) => load(file, showStart)),
    play,
    edit,
    discard(draft: Draft): void {
      draftStore.discard(draft);
      showStart();
    },
  };
  show(startScreen(library.list(), chosen, parts, choices));
}

function load(file: Opened, goOn: () => void): void {
  const hadChanges = library.load((chosen = file));
  goOn();
  if (hadChanges)
    popUp(
      "The file's version is loaded",
      element(
        "p",
        {},
        "You had changed this game since. Undo, in the editor, brings those changes back.",
      ),
    );
}

function openInEditor(file: Opened): void {
  const draft = file.isRefused ? undefined : library.draftOf(file);
  if (!draft) return showStart();
  edit(draft);
  if (file.problems.length > 0) popUp(`Warnings about ${file.fileName}`, problemsOf(file));
}

function unlessInPlay(player: Player | undefined, verb: string, go: () => void): () => void {
  return () =>
    player?.hasProgress ? ask("This ends the game that you are playing.", verb, go) : go();
}

function play(draft: Draft): void {
  if (!isPlayable(draft.game, parts)) return edit(draft);
  const player: Player = new Player(draft.game, own, {
    leave: (): void => unlessInPlay(player, "End it", showStart)(),
    restart: (): void => unlessInPlay(player, "Start again", () => play(draft))(),
    edit: (canGoOn) => edit(draft, canGoOn ? player : undefined),
  });
  show(player.root);
  player.run();
}

/** @param waiting the game in play that the edits are for */
function edit(draft: Draft, waiting?: Player): void {
  const paused = waiting && {
    live: waiting.live(),
    goOn(): void {
      waiting.revise(draft.game, paused?.live);
      show(waiting.root);
      waiting.run();
    },
  };
  const editor = new Editor(draft, parts, {
    leave: unlessInPlay(waiting, "End it", showStart),
    play: unlessInPlay(waiting, "Start again", () => play(draft)),
    open: unlessInPlay(waiting, "End it", () =>
      pickGame(parts, (file) => load(file, () => openInEditor(file))),
    ),
    save: (): Promise<string> => library.save(draft),
    playtest: (): void => popUp("Playtest", playtestView(draft.game, parts)),
    paused,
  });
  show(editor.root);
}

async function start(): Promise<void> {
  await draftStore.load();
  const inWork = ownFiles().map(({ name, text }) =>
    openBundle({ fileName: name, xml: text, assets: {} }, parts),
  );
  library = new Library([...inWork, ...given], draftStore, parts);
  const draft = chosen && library.draftOf(chosen);
  if (draft && showsPlaytest) show(element("main", {}, playtestView(draft.game, parts)));
  else if (draft && window.parent !== window) play(draft);
  else showStart();
}

start().catch(reportError);
