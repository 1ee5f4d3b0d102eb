// Says where the work is kept, and at once when it cannot be.
import { openDB } from "idb";
import { MB } from "../../../grader";
import { tell } from "../extension/window/dialogs";

const LEAST_ROOM = 10 * MB;

const WORDS = {
  lasting:
    "Your work is kept in this browser, on this device only. Clearing the browser's data deletes it, so save it as a zip now and then.",
  passing:
    "Your work is kept in this browser, on this device only. The browser may delete it when space runs low, after a week away, or when a private window closes. Save it as a zip each day.",
  full: "This browser has almost no room left for your work. Save it as a zip now, and free some space.",
  none: "This browser does not let the page keep anything. Your work will be gone when you close or reload this tab. Save it as a zip before you do, or allow this site to store data.",
};

async function stateOfStorage(): Promise<keyof typeof WORDS> {
  try {
    const database = await openDB("bullseye probe", 1, {
      upgrade: (fresh) => fresh.createObjectStore("probe"),
    });
    await database.put("probe", Date.now(), "latest").finally(() => database.close());
  } catch (error) {
    return (error as Error | null)?.name === "QuotaExceededError" ? "full" : "none";
  }
  // Before version 17, Safari has no estimate.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < LEAST_ROOM) return "full";
  return (await navigator.storage?.persisted?.()) ? "lasting" : "passing";
}

const note = document.createElement("p");

export async function refreshStorageNote(): Promise<void> {
  const state = await stateOfStorage();
  const isNewTrouble = (state === "none" || state === "full") && note.className !== state;
  [note.textContent, note.className] = [WORDS[state], state];
  if (isNewTrouble) void tell("Your work is not safe here", <p>{WORDS[state]}</p>);
}

export function storageNote(): HTMLElement {
  void refreshStorageNote();
  // Some browsers ask the student, who may take their time.
  void navigator.storage?.persist?.().then(refreshStorageNote, () => undefined);
  return note;
}
