// Hand in: what is downloaded is what the student has on the screen, or else nothing is.
import { Notification } from "@jupyterlab/apputils";
import { render } from "preact";
import type { VNode } from "preact";
import { decodeText } from "../../../../grader/base";
import { loadAssignment } from "../../../../grader";
import type { CourseWork } from "./course-work";
import { Button, download, printPage, troubleText } from "../window/dialogs";
import type { Pages } from "../window/side-page";
import type { Progress } from "../panel/progress";
import { reloadDocuments, saveDocuments } from "../saving/documents";
import { SubmissionReport } from "../../../workspace/submission-html";
import { archiveOf, sealOf } from "../../../workspace/seal";
import { saveDrafts } from "../games/game-drafts";
import { studentName, withStudentName } from "./whose-work";

export class HandingIn {
  public constructor(
    private readonly courseWork: CourseWork,
    private readonly pages: Pages,
    private readonly progress: Progress,
  ) {}

  /** Afterwards the stored files are those on the screen. */
  public async saveAll(assignment: string): Promise<void> {
    await saveDocuments();
    await reloadDocuments();
    await saveDrafts(this.courseWork, assignment);
  }

  public async show(assignment: string): Promise<void> {
    const { outline, grading } = this.courseWork;
    const title = `Hand in: ${loadAssignment(outline.course, assignment).title}`;
    const student = studentName();
    const owner = student && (
      <p>
        This is the work of <b>{student}</b>.
      </p>
    );
    // The last page's buttons go at once.
    const redraw = this.pages.show(
      title,
      <p role="status">Saving, packing and grading…</p>,
      assignment,
    );
    let report: VNode;
    try {
      await this.saveAll(assignment);
      report = <SubmissionReport submission={await grading.submit(assignment)} />;
    } catch (error) {
      report = (
        <div class="card broken">
          <b>There is no archive to hand in yet.</b>
          <p>{troubleText(error)}</p>
        </div>
      );
    }
    redraw([owner, report]);
    this.progress.doubt(assignment);
  }

  /** To the places that `SubmissionReport` leaves for them, in a page or under a cell. */
  public addButtons(root: HTMLElement): void {
    for (const place of root.querySelectorAll<HTMLElement>("[data-download]:empty")) {
      const path = place.dataset.download as string;
      const name = withStudentName(path.split("/").at(-1) as string);
      const use = (bytes: Uint8Array, assignment: string): void => {
        download(name, bytes);
        if (path === archiveOf(assignment)) this.progress.noteDownload(assignment);
      };
      render(
        <Button onPress={() => this.withPacked(place, path, use)}>Download {name}</Button>,
        place,
      );
    }
    for (const place of root.querySelectorAll<HTMLElement>("[data-print]:empty")) {
      const print = (bytes: Uint8Array): void => printPage(decodeText(bytes).text);
      const path = place.dataset.print as string;
      render(
        <Button onPress={() => this.withPacked(place, path, print)}>Print the listing</Button>,
        place,
      );
    }
  }

  /** @param path of an archive or a listing, which is named after its assignment */
  private async withPacked(
    place: HTMLElement,
    path: string,
    use: (bytes: Uint8Array, assignment: string) => void,
  ): Promise<void> {
    const assignment = path.replace(/^.*\/|(\.tgz|-listing\.html)$/g, "");
    await this.saveAll(assignment);
    const copy = await this.courseWork.work.snapshot("");
    if (place.parentElement?.dataset.seal === sealOf(copy, assignment))
      return use(copy.read(path), assignment);
    Notification.warning(
      "Your files have changed since this was packed, so nothing was downloaded. Look at the new Hand in page, and download from there.",
      { autoClose: 15_000 },
    );
    await this.show(assignment);
  }
}
