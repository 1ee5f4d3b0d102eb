// TypeScript's libraries take over a second to read. Most hand-ins need a hundredth of the browser's, and half of the language's.

const ROOTS = ["CanvasRenderingContext2D", "console"];

/** These lead on to all the rest of the browser. Each becomes a type that only it fits, and that nothing can be done with. */
const SEALED = ["CanvasImageSource", "Element", "HTMLCanvasElement"];

/** Raw memory, which takes nearly half of the language's declarations, and the new dates. */
const RAW_MEMORY = /(Int|Uint|Float)\d|ImageData|DataView|Atomics|ArrayBuffer|Temporal|globalThis/;
const RAW_MEMORY_DECLARATION = /^(interface|declare \w+) (\w+\d\w*Array|DataView|Atomics|Temporal)/;

/** Each declaration of a library begins a line. */
const BEFORE_DECLARATIONS = /^(?=interface |type |declare )/m;

/** Whether this code may reach a type that `withoutRawMemory` leaves out. */
export function mayNeedRawMemory(code: string): boolean {
  return RAW_MEMORY.test(code);
}

export function withoutRawMemory(library: string): string {
  return library
    .split(BEFORE_DECLARATIONS)
    .filter((text) => !RAW_MEMORY_DECLARATION.test(text))
    .join("");
}

/** Whether an error that is at this text, or says this, may be the abridgement's doing. */
export function mayNeedWholeDom(whole: string, text: string, message: string): boolean {
  const isDeclared =
    /^\w+$/.test(text) && new RegExp(`^(declare )?\\w+ ${text}\\b`, "m").test(whole);
  return isDeclared || [...SEALED, "globalThis"].some((name) => message.includes(name));
}

/** @param whole the text of lib.dom.d.ts */
export function abridgedDom(whole: string): string {
  const declarations = new Map<string, string>();
  for (const text of whole.split(BEFORE_DECLARATIONS).slice(1)) {
    const name = /^(?:declare )?\w+ (\w+)/.exec(text)?.[1] ?? "";
    // The comment at its end is that of the next declaration.
    declarations.set(name, (declarations.get(name) ?? "") + text.replace(/^\/[*/].*/ms, ""));
  }
  for (const name of SEALED)
    declarations.set(name, `interface ${name} { readonly "sealed ${name}": unknown }\n`);
  const needed = new Set(ROOTS);
  let abridged = "";
  for (const name of needed) {
    const text = declarations.get(name) ?? "";
    const code = text.replace(/\/\*.*?\*\//gs, "");
    for (const type of code.match(/\b[A-Z]\w+/g) ?? []) needed.add(type);
    abridged += text;
  }
  return abridged;
}
