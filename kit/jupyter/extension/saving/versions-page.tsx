// "Earlier versions": a page on which to look at a file as it was, and to bring that back.
import { Notification } from "@jupyterlab/apputils";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../../../grader/base";
import { inMegabytes } from "../../../../grader";
import { linesOf, Listing } from "../../../../grader/report";
import type { CourseWork } from "../work/course-work";
import { Button, timeText } from "../window/dialogs";
import type { Layout } from "../window/layout";
import type { Pages } from "../window/side-page";
import { reloadDocument, saveDocuments } from "./documents";
import { storedAt } from "../work/work";
import { isLesson } from "../../../workspace/record";
import { plainTextIn } from "../../../workspace/typed-text";
import { VERSION_LIMITS } from "../../../workspace/versions";
import type { History, Version } from "../../../workspace/versions";

const TITLE = "Earlier versions";

const ABOUT = (
  <p class="quiet">
    A version is kept about once a minute while you type, and before anything is deleted or
    replaced. Each file has up to {VERSION_LIMITS.count} versions, with{" "}
    {inMegabytes(VERSION_LIMITS.bytesForAll)} for all files together. They are not in the zip of
    your work.
  </p>
);

function versionLabel(path: string, { time, text }: Version): string {
  const lines = plainTextIn(path, text).trimEnd().split("\n").length;
  return `${timeText(time)} (${counted(lines, "line")})`;
}

interface PreviewProps {
  path: string;
  version: Version;
  /** The file's present text; undefined if it is gone. */
  now: string | undefined;
}

function Preview({ path, version, now }: PreviewProps): VNode {
  const present = new Set(linesOf(plainTextIn(path, now ?? "")).map((line) => line.trim()));
  const lines = linesOf(plainTextIn(path, version.text)).map((line) =>
    present.has(line.trim()) || now === undefined ? line : <mark>{line}</mark>,
  );
  const remark =
    now === undefined
      ? "There is no file of this name now."
      : "The lines that are marked are not in your file now.";
  return (
    <div class="preview">
      <p class="quiet">{remark}</p>
      <Listing name={path} lines={lines} />
    </div>
  );
}

interface ChooserProps {
  histories: History[];
  first: History;
  textNow(path: string): Promise<string | undefined>;
  bringBack(path: string, version: Version): Promise<void>;
}

function Chooser({ histories, first, textNow, bringBack }: ChooserProps): VNode {
  // The newest version has the age 0.
  const [{ history, age }, choose] = useState({ history: first, age: 0 });
  const [preview, setPreview] = useState<VNode>();
  const { path } = history;
  const versions = history.versions.toReversed();
  useLayoutEffect(() => {
    let isWanted = true;
    void textNow(path).then((now) => {
      if (isWanted)
        setPreview(
          <Preview key={`${path} ${age}`} path={path} version={versions[age]} now={now} />,
        );
    });
    return (): void => void (isWanted = false);
  }, [path, age]);
  return (
    <>
      <p>
        <label>
          File{" "}
          <select
            value={path}
            onChange={({ currentTarget }) =>
              choose({ history: histories[currentTarget.selectedIndex], age: 0 })
            }
          >
            {histories.map((each) => (
              <option value={each.path}>{each.path}</option>
            ))}
          </select>
        </label>
      </p>
      <p>
        <label>
          Version{" "}
          <select
            value={age}
            onChange={({ currentTarget }) => choose({ history, age: currentTarget.selectedIndex })}
          >
            {versions.map((each, index) => (
              <option value={index}>{versionLabel(path, each)}</option>
            ))}
          </select>
        </label>{" "}
        <Button onPress={() => bringBack(path, versions[age])}>Bring this version back</Button>
      </p>
      {preview}
    </>
  );
}

export class VersionsPage {
  public constructor(
    private readonly courseWork: CourseWork,
    private readonly layout: Layout,
    private readonly pages: Pages,
  ) {}

  /** @param likeliest the paths to show first, if they have versions */
  public async show(likeliest: (string | undefined)[]): Promise<void> {
    await saveDocuments();
    const histories = await this.courseWork.versions.all();
    if (histories.length === 0)
      return void this.pages.show(TITLE, [<p>There are no earlier versions yet.</p>, ABOUT]);
    histories.sort((a, b) => a.path.localeCompare(b.path));
    const likely = likeliest.flatMap((wanted) => histories.filter(({ path }) => path === wanted));
    const textNow = async (path: string): Promise<string | undefined> =>
      (await storedAt(this.courseWork.work.contents, path).catch(() => undefined))?.text;
    this.pages.show(TITLE, [
      <Chooser
        histories={histories}
        first={likely.at(0) ?? histories[0]}
        textNow={textNow}
        bringBack={(path, version) => this.bringBack(path, version)}
      />,
      ABOUT,
    ]);
  }

  private async bringBack(path: string, { time, text }: Version): Promise<void> {
    await saveDocuments();
    await this.courseWork.work.write(path, new TextEncoder().encode(text));
    await reloadDocument(path);
    this.pages.close();
    if (!isLesson(path)) await this.layout.reveal(path);
    Notification.success(
      `${path} is back as it was on ${timeText(time)}. What it replaced is now an earlier version too.`,
      { autoClose: 10_000 },
    );
  }
}
