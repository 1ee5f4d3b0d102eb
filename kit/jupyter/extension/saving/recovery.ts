// Puts into the files what a tab that was closed had no time to save.
import { Notification } from "@jupyterlab/apputils";
import { digest } from "../../../../grader/base";
import type { CourseWork } from "../work/course-work";
import { storedAt } from "../work/work";
import { plainText, plainTextIn, withTyped } from "../../../workspace/typed-text";
import { hasVersions } from "../../../workspace/versions";
import { reloadDocument } from "./documents";
import { leftInJournal, whenOtherTabsClose } from "./journal";
import type { Entry, Unsaved } from "./journal";

async function recover({ work, versions }: CourseWork, unsaved: Unsaved): Promise<void> {
  const { path, typed, time, sending } = unsaved;
  const stored = (await work.exists(path)) ? await storedAt(work.contents, path) : undefined;
  const storedText = stored && plainTextIn(path, stored.text);
  if (storedText === plainText(typed)) return;
  const text = withTyped(stored?.text ?? "", typed);
  const isNewest = !stored || stored.time <= time || digest(storedText ?? "") === sending;
  if (isNewest) return work.write(path, new TextEncoder().encode(text));
  if (!hasVersions(path)) return;
  await versions.add(path, { time, text });
  Notification.warning(
    `A tab was closed with unsaved typing in ${path}, and that file has changed since. The typing is under "Earlier versions" in the Course panel.`,
    { autoClose: false },
  );
}

async function recoverAll(courseWork: CourseWork, entries: Entry[]): Promise<void> {
  for (const unsaved of entries) {
    await recover(courseWork, unsaved);
    unsaved.clear();
    await reloadDocument(unsaved.path);
  }
}

/** Now, and whenever another tab closes, since the student may hand in from this one. */
export function recoverTyping(courseWork: CourseWork): Promise<void> {
  whenOtherTabsClose((entries) => recoverAll(courseWork, entries));
  return recoverAll(courseWork, leftInJournal());
}
