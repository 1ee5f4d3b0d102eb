// Brings the work in this browser up to date with the site, by the desktop's rules.
import { Notification } from "@jupyterlab/apputils";
import { listed } from "../../../grader/base";
import { workId } from "../extension/work/whose-work";
import type { CourseWork } from "../extension/work/course-work";
import { tell } from "../extension/window/dialogs";
import type { Layout } from "../extension/window/layout";
import { NOTICE_FILE, updateFolder } from "../../workspace/update";
import type { Updated } from "../../workspace/update";

/** A page that is being reloaded lets go of its lock a moment late. */
const PATIENCE_MS = 600;

let updated: Updated | undefined;

/** Each open tab shares one lock, so whoever can have it alone is the only one. */
async function isOpenElsewhere(lock: string): Promise<boolean> {
  const isAlone = await navigator.locks
    .request(lock, { signal: AbortSignal.timeout(PATIENCE_MS) }, () => true)
    .catch(() => false);
  await new Promise(
    (held) =>
      void navigator.locks.request(lock, { mode: "shared" }, () => new Promise(() => held(true))),
  );
  return !isAlone;
}

export async function updateAtStart({ work, outline }: CourseWork): Promise<void> {
  const update = async (isInUse: boolean): Promise<void> => {
    updated = await work.change((copy) => updateFolder(copy, outline.course, isInUse));
  };
  const name = `bullseye ${workId()}`;
  // A page that is not served securely has no locks.
  if (!navigator.locks) return update(false);
  await navigator.locks.request(`${name} start`, async () => update(await isOpenElsewhere(name)));
}

export async function showUpdate(layout: Layout): Promise<void> {
  const { news = [], waiting = [], hasNotice } = updated ?? {};
  if (hasNotice) await layout.reveal(NOTICE_FILE);
  if (news.length > 0)
    void tell(
      "News of your files",
      news.map((message) => <p>{message}</p>),
    );
  if (waiting.length > 0)
    Notification.info(
      `Close the course's other tabs and reload this one, to get the new version of ${listed(waiting)}.`,
      { autoClose: false },
    );
}
