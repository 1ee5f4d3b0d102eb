// The page shows one screen at a time.
import { clearCrash } from "bullseye-kit/game-page";

let screen: HTMLElement | undefined;

export function show(next: HTMLElement): void {
  if (screen) clearCrash();
  screen?.remove();
  document.body.prepend((screen = next));
  // Keys go to the screen that has the focus.
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function isShown(selector: string): boolean {
  return screen?.matches(selector) ?? false;
}

/** Where a reload takes this tab. A notebook's frame has no history of its own, and begins at the start screen. */
export interface Bookmark {
  /** The id of the draft whose game is in play. */
  playing?: string;
  isEditing?: boolean;
}

export function setBookmark(bookmark: Bookmark): void {
  if (parent === window) history.replaceState(bookmark, "");
}

export function bookmark(): Bookmark {
  return (parent === window && (history.state as Bookmark | null)) || {};
}
