import { addGlobals } from "../install";

const shim = require("event-target-shim") as Pick<typeof globalThis, "Event" | "EventTarget">;

class CustomEvent extends shim.Event {
  public readonly detail: unknown;

  public constructor(type: string, settings: CustomEventInit<unknown> = {}) {
    super(type, settings);
    this.detail = settings.detail ?? null;
  }
}

addGlobals({ Event: shim.Event, EventTarget: shim.EventTarget, CustomEvent });
