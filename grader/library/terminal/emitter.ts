import { EventEmitter } from "events";
import { standardInput } from "./reader";

/** An `async` listener that fails ends the program, as any other does. */
export class WatchedEmitter extends EventEmitter {
  public override emit(name: string | symbol, ...args: unknown[]): boolean {
    const listeners = this.rawListeners(name);
    if (listeners.length === 0) return super.emit(name, ...args);
    for (const listener of listeners) {
      const value: unknown = Reflect.apply(listener, this, args);
      if (value instanceof Promise) standardInput()?.dropped(value);
    }
    return true;
  }

  protected hasListener(...names: string[]): boolean {
    return names.some((name) => this.listenerCount(name) > 0);
  }
}
