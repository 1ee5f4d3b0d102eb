// "Save all as a zip" and "Load a zip".
import { Dialog, showDialog } from "@jupyterlab/apputils";
import { html } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import { isClutter } from "../../../../grader";
import type { CourseWork } from "./course-work";
import { complain, download, htmlWidget, tell, timeText } from "../window/dialogs";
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
    body: htmlWidget(
      html`<p>It was saved by <b>${owner}</b>, but the work that is open belongs to <b>${open}</b>.</p>
      <p>If you are not ${open}, cancel. Press <b>Switch student</b> at the top of the page, and load the zip under your own name.</p>`,
    ),
    buttons: [Dialog.cancelButton(), Dialog.warnButton({ label: "Both names are mine" })],
    defaultButton: 0,
  });
  return button.accept;
}

function clashRow(clash: Clash, index: number): Content {
  const choice = (side: string, time: number, isNewer: boolean): Content =>
    html`<td><label><input type="radio" name="${index}" value="${side}" ${isNewer && "checked"}> ${timeText(time)}${isNewer && html` <b>newer</b>`}</label></td>`;
  return html`<tr><th>${clash.name}</th>${choice("here", clash.here, !isNewerInZip(clash))}${choice("zip", clash.inZip, isNewerInZip(clash))}</tr>`;
}

/** @returns the names of those to take from the zip; undefined if the student cancels */
async function choose(clashes: Clash[]): Promise<string[] | undefined> {
  if (clashes.length === 0) return [];
  const body = htmlWidget(
    html`<p>These files are not the same here as in the zip. The newer version of each is selected.</p>
    <table class="clashes"><tr><td></td><th>Keep the one that is here</th><th>Take the one in the zip</th></tr>${clashes.map(clashRow)}</table>
    <p class="quiet">If a file here is replaced, a copy of it is kept. The zip is not changed.</p>`,
  );
  const fromZip = [...body.node.querySelectorAll<HTMLInputElement>('input[value="zip"]')];
  const { button } = await showDialog({
    title: "Which version do you want?",
    body,
    buttons: [Dialog.cancelButton(), Dialog.okButton({ label: "Continue" })],
  });
  if (!button.accept) return undefined;
  return clashes.filter((_clash, index) => fromZip[index].checked).map(({ name }) => name);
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
    sentences.map((sentence) => html`<p>${sentence}</p>`),
  );
}

export function pickZip(courseWork: CourseWork): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".zip" });
  input.onchange = (): unknown =>
    input.files?.length && loadZip(courseWork, input.files[0]).catch(complain);
  input.click();
}
