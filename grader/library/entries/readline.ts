import { LineInterface } from "../terminal/line-interface";

type Made = ConstructorParameters<typeof LineInterface>;

function askFor(this: LineInterface, text: string): Promise<string> {
  return new Promise((resolve) => LineInterface.prototype.question.call(this, text, resolve));
}

Object.assign(LineInterface.prototype.question, {
  [Symbol.for("nodejs.util.promisify.custom")]: askFor,
});

class PromisesInterface extends LineInterface {
  public override question(text: string): Promise<string> {
    return askFor.call(this, text);
  }
}

/** There is no screen to change. */
const done = (): boolean => true;

module.exports = {
  Interface: LineInterface,
  createInterface: (...args: Made): object => new LineInterface(...args),
  ...{ clearLine: done, clearScreenDown: done, cursorTo: done, moveCursor: done },
  promises: {
    Interface: PromisesInterface,
    createInterface: (...args: Made): object => new PromisesInterface(...args),
  },
};
