// Typing one letter makes five events, and a click makes a dozen. Nothing listens for most of them.
import { hooks, implSymbol, isNode } from "./jsdom-parts";
import type { InnerElement } from "./jsdom-parts";

interface InnerEvent {
  type: string;
  target: unknown;
  relatedTarget?: unknown;
  _canceledFlag: boolean;
  _stopPropagationFlag: boolean;
  _stopImmediatePropagationFlag: boolean;
}

interface InnerTarget {
  nodeType?: number;
  _assignedSlot?: unknown;
  _eventListeners?: Record<string, unknown[] | undefined>;
  _getTheParent?(event: InnerEvent): InnerTarget | null;
  _dispatch(this: InnerTarget, event: InnerEvent, isForDocument?: boolean): boolean;
}

const FRAGMENT = 11;

/** Whether sending it would do no more than name its target. A click has effects of its own, and a shadow tree changes the target. */
function goesUnheard(event: InnerEvent, target: InnerTarget): boolean {
  const { type } = event;
  if (type === "click" || event.relatedTarget) return false;
  for (let each: InnerTarget | null | undefined = target; each; each = each._getTheParent?.(event))
    if (each._eventListeners?.[type]?.length || each.nodeType === FRAGMENT || each._assignedSlot)
      return false;
  return true;
}

export function shortcutEvents(): void {
  const { prototype } = (
    require("jsdom/lib/jsdom/living/events/EventTarget-impl") as {
      implementation: { prototype: InnerTarget };
    }
  ).implementation;
  const { _dispatch: dispatch } = prototype;
  prototype._dispatch = function (event, isForDocument): boolean {
    if (isForDocument || !goesUnheard(event, this))
      return dispatch.call(this, event, isForDocument);
    event.target = this;
    event.relatedTarget = null;
    event._stopPropagationFlag = event._stopImmediatePropagationFlag = false;
    return !event._canceledFlag;
  };

  // User-event gives each of an event's thirty fields a getter of its own. A read-only value costs a third of that.
  const { defineProperty } = Reflect;
  hooks.fillEvent = (event, fields): void => {
    const property = { value: null as unknown };
    for (const key in fields) {
      property.value = fields[key] ?? null;
      defineProperty(event, key, property);
    }
  };

  // Before each event, it asks the element and all those around it several questions.
  hooks.mayBeDisabled = (element): boolean => {
    if (!isNode(element) || !("localName" in element)) return true;
    let each = Reflect.get(element, implSymbol) as InnerElement | null;
    while (each && !each.hasAttribute("disabled")) each = each.parentElement;
    return each !== null;
  };
}
