import { Widget } from "@lumino/widgets";
import { render } from "preact";
import type { ComponentChildren } from "preact";

/** Holds components wherever JupyterLab wants a widget. */
export class PreactWidget extends Widget {
  public constructor(content?: ComponentChildren) {
    super();
    this.draw(content);
  }

  public draw(content: ComponentChildren): void {
    if (!this.isDisposed) render(content, this.node);
  }

  public override dispose(): void {
    this.draw(null);
    super.dispose();
  }
}
