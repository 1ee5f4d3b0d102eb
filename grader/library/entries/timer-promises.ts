function wait<Value>(delay?: number, value?: Value): Promise<Value | undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(value), delay));
}

module.exports = { setTimeout: wait, setImmediate: (value: unknown): unknown => wait(0, value) };
