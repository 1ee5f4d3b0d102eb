// The browser's kernel, as JupyterLite wants one.
import type { KernelMessage } from "@jupyterlab/services";
import { BaseKernel } from "@jupyterlite/services";
import type { IKernel } from "@jupyterlite/services";
import { capped } from "../../cells/cell-output";
import { KERNEL_INFO } from "../../cells/kernel-info";
import { cellLabel } from "../../cells/places";
import type { CourseWork } from "../../extension/work/course-work";
import { CellSession } from "./cell-session";
import type { Output, PageServices } from "./worker-main";

type Content<Message extends { content: unknown }> = Message["content"];
type Asked = { code: string; cursor_pos: number };

export class LiteKernel extends BaseKernel {
  private readonly session: CellSession;

  /** @param notebookCells gives the code cells of its notebook */
  public constructor(
    options: IKernel.IOptions,
    private readonly courseWork: CourseWork,
    services: PageServices,
    private readonly notebookCells: () => string[],
  ) {
    super(options);
    this.session = new CellSession(courseWork, services, options.location, (output) =>
      this.show(output),
    );
    this.disposed.connect(() => this.session.end());
  }

  public interrupt(): Promise<void> {
    return this.session.interrupt();
  }

  public kernelInfoRequest(): Promise<Content<KernelMessage.IInfoReplyMsg>> {
    return Promise.resolve({ ...KERNEL_INFO, status: "ok", help_links: [] });
  }

  public async executeRequest({
    code,
  }: Content<KernelMessage.IExecuteRequestMsg>): Promise<Content<KernelMessage.IExecuteReplyMsg>> {
    const counted = { execution_count: this.executionCount };
    const { value, trouble } = await this.session.run(
      code,
      cellLabel(this.executionCount),
      this.notebookCells(),
    );
    if (value !== undefined)
      this.publishExecuteResult({
        ...counted,
        data: { "text/plain": capped(value) },
        metadata: {},
      });
    if (trouble === undefined) return { ...counted, status: "ok", user_expressions: {} };
    const traceback = capped(trouble).split("\n");
    const error = { ename: "Error", evalue: traceback[0], traceback };
    this.publishExecuteError(error);
    return { ...counted, ...error, status: "error" };
  }

  public async completeRequest({
    code,
    cursor_pos,
  }: Asked): Promise<Content<KernelMessage.ICompleteReplyMsg>> {
    const before = [...code].slice(0, cursor_pos).join("");
    const [word] = /[\w$]*$/.exec(before) as string[];
    const question = { ...(await this.session.question(code)), offset: before.length };
    const found = await this.courseWork.grading.compiler.ask("cellSuggestions", question);
    const names = [
      ...found.map(({ name }) => name),
      ...(before.endsWith(`.${word}`) ? [] : Object.keys(question.memory.names)),
    ];
    const matches = [...new Set(names)].filter((name) => name.startsWith(word));
    return {
      status: "ok",
      matches,
      cursor_start: cursor_pos - word.length,
      cursor_end: cursor_pos,
      metadata: {},
    };
  }

  public async inspectRequest({
    code,
    cursor_pos,
  }: Asked): Promise<Content<KernelMessage.IInspectReplyMsg>> {
    const offset = [...code].slice(0, cursor_pos).join("").length;
    const help = await this.courseWork.grading.compiler.ask("cellHelp", {
      ...(await this.session.question(code)),
      offset,
    });
    const data: Record<string, string> = help
      ? { "text/plain": `${help.signature}\n\n${help.comment}`.trim() }
      : {};
    return { status: "ok", found: Boolean(help), data, metadata: {} };
  }

  public isCompleteRequest = (): Promise<{ status: "unknown" }> =>
    Promise.resolve({ status: "unknown" });
  public commInfoRequest = (): Promise<Content<KernelMessage.ICommInfoReplyMsg>> =>
    Promise.resolve({ status: "ok", comms: {} });
  /** A cell reads no typed input, and opens no channels. */
  public inputReply = (): void => undefined;
  public commOpen = (): Promise<void> => Promise.resolve();
  public commMsg = this.commOpen;
  public commClose = this.commOpen;

  private show(output: Output): void {
    if ("stream" in output)
      return this.stream({ name: output.stream as "stdout", text: output.text });
    const content = output.display as Content<KernelMessage.IUpdateDisplayDataMsg>;
    if (output.isUpdate) this.updateDisplayData(content);
    else this.displayData(content);
  }
}
