// "Save all as a zip" and "Load a zip".
import { Dialog, showDialog } from "@jupyterlab/apputils";
import type { VNode } from "preact";
import { isClutter } from "../../../../grader";
import type { CourseWork } from "./course-work";
import { complain, dialogBody, download, tell, timeText } from "../window/dialogs";
import { reloadDocuments, saveDocuments, unsavedTexts } from "../saving/documents";
import { backupOf, readBackup } from "../../../workspace/backup";
import type { Backup } from "../../../workspace/backup";
import { clashesWith, isNewerInZip, loadBackup } from "../../../workspace/load-backup";
import type { Clash } from "../../../workspace/load-backup";
import { isSameName } from "../../site/students";
import { dashed, studentName, withStudentName } from "./whose-work";

export async function saveZip({ outline, work }: CourseWork): Promise<void> {
  // If storage has failed, the zip is the only way out for what is on the screen.
  await saveDocuments().catch(() => undefined);
  const copy = await work.snapshot("");
  for (const [path, text] of unsavedTexts()) copy.write(path, text);
  const name = `${dashed(outline.course.title)}-work-${new Date().toLocaleDateString("sv")}.zip`;
  download(withStudentName(name), backupOf(copy, copy.timeOf, studentName()));
}

/** @returns whether to go on */
async function confirmOwner({ student: owner }: Backup): Promise<boolean> {
  const open = studentName();
  if (!owner || !open || isSameName(owner, open)) return true;
  const { button } = await showDialog({
    title: "Is this zip yours?",
    body: dialogBody(
      <>
        <p>
          It was saved by <b>{owner}</b>, but the work that is open belongs to <b>{open}</b>.
        </p>
        <p>
          If you are not {open}, cancel. Press <b>Switch student</b> at the top of the page, and
          load the zip under your own name.
        </p>
      </>,
    ),
    buttons: [Dialog.cancelButton(), Dialog.warnButton({ label: "Both names are mine" })],
    defaultButton: 0,
  });
  return button.accept;
}

/** @param fromZip the names of those to take from the zip, which the row keeps up to date */
function clashRow({ name, here, inZip }: Clash, fromZip: Set<string>): VNode {
  const choice = (side: "here" | "zip", time: number): VNode => {
    const isNewer = fromZip.has(name) === (side === "zip");
    const choose = (): unknown => (side === "zip" ? fromZip.add(name) : fromZip.delete(name));
    return (
      <td>
        <label>
          <input type="radio" name={name} value={side} defaultChecked={isNewer} onChange={choose} />{" "}
          {timeText(time)} {isNewer && <b>newer</b>}
        </label>
      </td>
    );
  };
  return (
    <tr>
      <th>{name}</th>
      {choice("here", here)}
      {choice("zip", inZip)}
    </tr>
  );
}

/** @returns the names of those to take from the zip; undefined if the student cancels */
async function choose(clashes: Clash[]): Promise<string[] | undefined> {
  if (clashes.length === 0) return [];
  const fromZip = new Set(clashes.filter(isNewerInZip).map(({ name }) => name));
  const body = dialogBody(
    <>
      <p>These files are not the same here as in the zip. The newer version of each is selected.</p>
      <table class="clashes">
        <tbody>
          <tr>
            <td />
            <th>Keep the one that is here</th>
            <th>Take the one in the zip</th>
          </tr>
          {clashes.map((clash) => clashRow(clash, fromZip))}
        </tbody>
      </table>
      <p class="quiet">If a file here is replaced, a copy of it is kept. The zip is not changed.</p>
    </>,
  );
  const { button } = await showDialog({
    title: "Which version do you want?",
    body,
    buttons: [Dialog.cancelButton(), Dialog.okButton({ label: "Continue" })],
  });
  return button.accept ? [...fromZip] : undefined;
}

async function loadZip({ outline: { course }, work }: CourseWork, file: File): Promise<void> {
  const backup = readBackup(new Uint8Array(await file.arrayBuffer()), course);
  if (!(await confirmOwner(backup))) return;
  await saveDocuments();
  const before = await work.snapshot("");
  const clashes = clashesWith(before, course, before.timeOf, backup);
  const chosen = await choose(clashes.filter(({ name }) => !isClutter(name)));
  if (!chosen) return;
  // A student does not know a game's drafts and scores by their files, so there the newer counts.
  const unasked = clashes.filter((clash) => isClutter(clash.name) && isNewerInZip(clash));
  const names = [...chosen, ...unasked.map(({ name }) => name)];
  const sentences = await work.change((copy) => loadBackup(copy, course, backup, names));
  await reloadDocuments();
  void tell(
    "The zip is loaded",
    sentences.map((sentence) => <p>{sentence}</p>),
  );
}

export function pickZip(courseWork: CourseWork): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".zip" });
  input.onchange = (): unknown =>
    input.files?.length && loadZip(courseWork, input.files[0]).catch(complain);
  input.click();
}
