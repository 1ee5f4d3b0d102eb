// The browser's kernel, as JupyterLite wants one.
import type { KernelMessage } from "@jupyterlab/services";
import { BaseKernel } from "@jupyterlite/services";
import type { IKernel } from "@jupyterlite/services";
import type { Asked } from "../../cells/cell-session";
import { KERNEL_INFO } from "../../cells/kernel-info";
import type { CourseWork } from "../../extension/work/course-work";
import { CellWorker } from "./cell-worker";
import type { Output, PageServices } from "./worker-main";

type Content<Message extends { content: unknown }> = Message["content"];

export class LiteKernel extends BaseKernel {
  private readonly worker: CellWorker;

  /** @param notebookCells gives the code cells of its notebook */
  public constructor(
    options: IKernel.IOptions,
    courseWork: CourseWork,
    services: PageServices,
    private readonly notebookCells: () => string[],
  ) {
    super(options);
    this.worker = new CellWorker(courseWork, services, options.location, (output) =>
      this.show(output),
    );
    this.disposed.connect(() => this.worker.end());
  }

  public interrupt(): Promise<void> {
    return this.worker.interrupt();
  }

  public kernelInfoRequest(): Promise<Content<KernelMessage.IInfoReplyMsg>> {
    return Promise.resolve({ ...KERNEL_INFO, status: "ok", help_links: [] });
  }

  public async executeRequest({
    code,
  }: Content<KernelMessage.IExecuteRequestMsg>): Promise<Content<KernelMessage.IExecuteReplyMsg>> {
    const counted = { execution_count: this.executionCount };
    const { value, error } = await this.worker.session.execute(
      code,
      this.executionCount,
      this.notebookCells(),
    );
    if (value) this.publishExecuteResult({ ...counted, ...value });
    if (!error) return { ...counted, status: "ok", user_expressions: {} };
    this.publishExecuteError(error);
    return { ...counted, ...error, status: "error" };
  }

  public completeRequest(asked: Asked): Promise<Content<KernelMessage.ICompleteReplyMsg>> {
    return this.worker.session.complete(asked);
  }

  public inspectRequest(asked: Asked): Promise<Content<KernelMessage.IInspectReplyMsg>> {
    return this.worker.session.inspect(asked);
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
