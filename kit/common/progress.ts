const WIDTH = 30;

/** A progress bar on standard error. Where that is no terminal, it prints a line for each fifth of the work. */
export class Progress {
  private done = 0;
  private readonly start = Date.now();

  public constructor(
    private readonly title: string,
    private readonly total: number,
  ) {}

  public advance(): void {
    const { total } = this;
    const done = ++this.done;
    const filled = Math.round((WIDTH * done) / total);
    const secondsLeft = Math.ceil((((Date.now() - this.start) / done) * (total - done)) / 1000);
    const line = `${this.title} [${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done}/${total}${done > 4 && done < total ? `, about ${secondsLeft} s left` : ""}`;
    if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K${done === total ? "\n" : ""}`);
    else if (Math.floor((5 * done) / total) > Math.floor((5 * (done - 1)) / total))
      process.stderr.write(`${line}\n`);
  }
}
