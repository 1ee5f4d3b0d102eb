// What the tests replace of a page, such as `window.alert` or `Storage.prototype.setItem`.
import { globalView, WINDOW_NAMES } from "./environment";
import { doorOfHolder, openDoor } from "./interfaces";
import { onNewWindow } from "./jsdom-package";
import { hooks, isObject } from "./jsdom-parts";

/** As in "page.window.Math.random". */
const UP_TO_WINDOW = /^(.*\.)?(window|win|defaultView|self)\./;

function ownerOf(names: string[]): unknown {
  const step = (holder: unknown, name: string): unknown =>
    isObject(holder) ? Reflect.get(holder, name === "__proto__" ? "constructor" : name) : undefined;
  return names
    .flatMap((name) => (name === "__proto__" ? [name, "prototype"] : name))
    .reduce(step, globalView.window);
}

/** In jsdom, a new window has none of what was replaced in an earlier one. Here they share their built-ins. */
function forgetInNewWindows(owner: object, key: string): void {
  let original: { property?: PropertyDescriptor } | undefined;
  onNewWindow(() => {
    const door = doorOfHolder(owner, key) ?? hooks.runner.throughDoor(owner, key);
    original ??= { property: Reflect.getOwnPropertyDescriptor(door, key) };
    if (original.property) Reflect.defineProperty(door, key, original.property);
    else Reflect.deleteProperty(door, key);
  });
}

/** @returns the paths that are left for the sandbox's own lock, as it knows them */
export function openDoors(replaced: string[], isGlobal: boolean): string[] {
  return [...new Set(replaced)].flatMap((written) => {
    const path = written.replace(UP_TO_WINDOW, "");
    const names = path.split(".");
    const key = names.pop() as string;
    const isOfOtherWindow = path !== written && !(isGlobal && /^(window|self)\./.test(written));
    if (names.length === 0)
      return isOfOtherWindow || (isGlobal && WINDOW_NAMES.includes(key)) ? [] : path;
    const owner = ownerOf(names);
    const isOpened = isObject(owner) && openDoor(owner, key);
    if (isOfOtherWindow && (isOpened || /^(Math|JSON|Date)$/.test(names.join())))
      forgetInNewWindows(owner as object, key);
    return isOpened ? [] : path;
  });
}
