// Leads from screen to screen: the start, the player and the authoring page.
import {
  crashText,
  element,
  inSlices,
  openedFile,
  ownFiles,
  ownMedia,
  settings,
  showCrashes,
  whenHandingIn,
} from "bullseye-kit/game-page";
import { blank, GAME } from "../format/description";
import type { Address } from "../format/description";
import type { Game } from "../given";
import { BUILT_IN_PARTS } from "../given/table";
import type { ShellSettings } from "../shell-settings";
import type { Art } from "./art-files";
import type { Draft } from "./authoring/draft";
import { DraftStore } from "./authoring/draft-store";
import { Editor } from "./authoring/editor";
import { ask, ignoreStrayClicks, popUp } from "./controls";
import { openBundle, pickGame } from "./files";
import type { Opened } from "./files";
import { saveForHandIn } from "./handing-in";
import { Library } from "./library";
import { ownParts } from "./parts";
import { forgetMatch, keepMatch, keptMatchOf } from "./player/kept-matches";
import { Match } from "./player/match";
import { Player } from "./player/player";
import { popUpPlaytest, showPlaytest } from "./playtesting";
import { isPlayable, missingRoadIn } from "./problems";
import { bookmark, isShown, setBookmark, show } from "./screen";
import { problemsOf, startScreen } from "./start-screen";

showCrashes();
ignoreStrayClicks();
const own = ownParts();
const parts = [...BUILT_IN_PARTS, ...own];
const { games: bundles, isChosen, showsPlaytest } = settings<ShellSettings>();
const given = bundles.map((bundle) => openBundle(bundle, parts));
if (isChosen) given[0].place = openedFile()?.id;
const draftStore = new DraftStore(parts, () => isShown(".start") && showStart());
/** The page of the editor on which each draft was left. */
const lastPages = new WeakMap<Draft, Address>();
let library: Library;
let chosen = isChosen ? given[0] : undefined;
let inPlay: Player | undefined;

function showStart(): void {
  const takeArt = (art: Art): boolean => library.supply(art) && (showStart(), true);
  const choices = {
    create: (): void =>
      edit(draftStore.begin(`${Date.now()}`, { game: blank(GAME, parts) as unknown as Game })),
    load: (): void => pickGame(parts, (file) => load(file, showStart), takeArt),
    play: (draft: Draft): void => afterEnding(draft, "Start again", () => play(draft)),
    resume: (draft: Draft): void => void resume(draft),
    endMatch: (draft: Draft): void => afterEnding(draft, "End it", showStart),
    edit,
    discard(draft: Draft): void {
      forgetMatch(draft);
      draftStore.discard(draft);
      showStart();
    },
  };
  inPlay = undefined;
  setBookmark({});
  show(startScreen(library.list(), chosen, parts, choices));
}

function load(picked: Opened, goOn: (file: Opened) => void): void {
  const { file, hadChanges } = library.load(picked);
  goOn((chosen = file));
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

/** Ends the draft's game in play, and asks first if that throws anything away. */
function afterEnding(draft: Draft, verb: string, go: () => void): void {
  const end = (): void => {
    inPlay = undefined;
    forgetMatch(draft);
    go();
  };
  const hasProgress = inPlay?.match.hasProgress ?? keptMatchOf(draft)?.summary.hasProgress;
  if (hasProgress) ask("This ends the game that you are playing.", verb, end);
  else end();
}

function playerFor(draft: Draft, match: Match): Player {
  const player: Player = new Player(match, {
    leave: (): void => afterEnding(draft, "End it", showStart),
    restart: (): void => afterEnding(draft, "Start again", () => play(draft, match.level)),
    edit: (canGoOn): void => edit(draft, canGoOn ? player : undefined),
    keep: (): unknown => inPlay === player && keepMatch(draft, match),
  });
  return player;
}

function showPlayer(draft: Draft, player: Player, isPaused: boolean = false): void {
  inPlay = player;
  setBookmark({ playing: draft.record.id });
  show(player.root);
  player.run(isPaused);
}

/** @param level the key of the one level to play */
function play(draft: Draft, level?: string): void {
  if (!isPlayable(draft.game, parts, level)) return edit(draft);
  library.keepWithinReach(draft);
  showPlayer(draft, playerFor(draft, new Match(draft.gameWithArt, own, level)));
}

/** Edits that were made meanwhile take effect, as they do on Continue. */
async function resume(draft: Draft, isEditing: boolean = false): Promise<void> {
  const kept = keptMatchOf(draft);
  if (!kept) return showStart();
  show(
    element(
      "main",
      { className: "start" },
      element("p", { role: "status" }, "Finding your place…"),
    ),
  );
  try {
    const match = (await inSlices(Match.restore(kept.record, own))) as Match;
    const player = playerFor(draft, match);
    const live = player.live();
    const isReady =
      isPlayable(draft.game, parts, match.level) && !missingRoadIn(draft.game, live.level);
    if (isEditing || !isReady) return edit(draft, player);
    player.revise(draft.gameWithArt, live);
    showPlayer(draft, player, true);
  } catch (error) {
    showStart();
    popUp("That game cannot go on", element("p", { className: "lines" }, crashText(error)));
  }
}

/** @param waiting the game in play that the edits are for */
function edit(draft: Draft, waiting?: Player): void {
  const paused = waiting && {
    live: waiting.live(),
    level: waiting.match.level,
    goOn(): void {
      lastPages.set(draft, editor.shownPage);
      waiting.revise(draft.gameWithArt, paused?.live);
      showPlayer(draft, waiting);
    },
  };
  const takeArt = (art: Art): boolean =>
    library.supply(art, [draft]) && (editor.open(editor.shownPage), true);
  const editor: Editor = new Editor(
    draft,
    parts,
    {
      leave: (): void => (waiting ? afterEnding(draft, "End it", showStart) : showStart()),
      play(level): void {
        lastPages.set(draft, editor.shownPage);
        afterEnding(draft, "Start again", () => play(draft, level));
      },
      // A game in play is kept, and the start screen offers it.
      open: (): void => pickGame(parts, (file) => load(file, openInEditor), takeArt),
      save: (): Promise<string> => library.save(draft),
      playtest: (): void =>
        popUpPlaytest(draft.gameWithArt, parts, () => {
          editor.open(editor.shownPage);
          show(editor.root);
        }),
      paused,
    },
    lastPages.get(draft),
  );
  inPlay = waiting;
  waiting?.keep();
  setBookmark(waiting ? { playing: draft.record.id, isEditing: true } : {});
  show(editor.root);
}

async function start(): Promise<void> {
  await draftStore.load();
  const inWork = ownFiles().map(({ name, text, form }) =>
    openBundle({ fileName: name, xml: text, form, assets: ownMedia() }, parts),
  );
  library = new Library([...inWork, ...given], draftStore, parts);
  whenHandingIn(() => saveForHandIn(library));
  const draft = chosen && library.draftOf(chosen);
  const { playing, isEditing } = bookmark();
  const played = library.list().find((each) => each.draft?.record.id === playing)?.draft;
  if (draft && showsPlaytest) showPlaytest(draft.gameWithArt, parts);
  else if (draft && window.parent !== window) play(draft);
  else if (played) await resume(played, isEditing);
  else showStart();
}

addEventListener("pagehide", () => inPlay?.keep());
document.addEventListener("visibilitychange", () => inPlay?.keep());
start().catch(reportError);
