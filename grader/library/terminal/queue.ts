/** What `for await` reads from: values that come one by one, and then end. */
export class Queue<Value> implements AsyncIterableIterator<Value> {
  private readonly values: Value[] = [];
  private taken = 0;
  private readonly waiting: ((result: IteratorResult<Value>) => void)[] = [];
  private isEnded = false;

  /** @param onReturn is called when a loop is left early */
  public constructor(private readonly onReturn: () => void) {}

  public get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  public add(value: Value): void {
    if (this.isWaiting) this.waiting.shift()?.({ value, done: false });
    else if (!this.isEnded) this.values.push(value);
  }

  public end(): void {
    this.isEnded = true;
    for (const resolve of this.waiting.splice(0)) resolve({ value: undefined, done: true });
  }

  public next(): Promise<IteratorResult<Value>> {
    if (this.taken < this.values.length)
      return Promise.resolve({ value: this.values[this.taken++], done: false });
    if (this.isEnded) return Promise.resolve({ value: undefined, done: true });
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  public return(): Promise<IteratorResult<Value>> {
    this.end();
    this.onReturn();
    return Promise.resolve({ value: undefined, done: true });
  }

  public [Symbol.asyncIterator](): this {
    return this;
  }
}
