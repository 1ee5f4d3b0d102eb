// The part of TypeScript's browser library that drawing needs. It is a hundredth of the whole, which takes most of a second to read.

const ROOTS = ["CanvasRenderingContext2D", "console"];

/** These lead on to all the rest of the browser. Each becomes a type that only it fits, and that nothing can be done with. */
const SEALED = ["CanvasImageSource", "Element", "HTMLCanvasElement"];

/** Whether an error that is at this text, or says this, may be the abridgement's doing. */
export function mayNeedWholeDom(whole: string, text: string, message: string): boolean {
  const isDeclared =
    /^\w+$/.test(text) && new RegExp(`^(declare )?\\w+ ${text}\\b`, "m").test(whole);
  return isDeclared || [...SEALED, "globalThis"].some((name) => message.includes(name));
}

/** @param whole the text of lib.dom.d.ts, where each declaration begins a line */
export function abridgedDom(whole: string): string {
  const declarations = new Map<string, string>();
  for (const text of whole.split(/^(?=interface |type |declare )/m).slice(1)) {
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
