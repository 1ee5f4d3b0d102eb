// Runs in a student's page before any of their own scripts. It stands in for what a sandboxed frame lacks.
import { ModuleLoader } from "../../../../grader/modules";
import { COUNT_ROUND } from "../../page/count-round";
import { countRound } from "../../page/loop-limit";
import { PREVIEW } from "../protocol";
import type { PreviewFacts, PreviewModule } from "../protocol";
import { showMedia } from "./media";
import { notify, showErrors } from "./notices";
import { addStorage } from "./storage";

const facts = Reflect.get(window, PREVIEW) as PreviewFacts;
const modules: Record<string, PreviewModule | undefined> = {};

const loader = new ModuleLoader({
  resolve: (from, specifier): string => modules[from]?.imports[specifier] ?? specifier,
  run(name, module, require): void {
    const found = modules[name];
    if (!found) throw new Error(`"${name}" is imported, and there is no such file.`);
    found.run(module.exports, require, module);
  },
});

async function load(name: string): Promise<unknown> {
  await loader.loadAwaited(facts.awaited);
  return loader.load(name);
}

/** Without waiting where it can, since a script must have run before the next one does. */
function start(name: string): void {
  if (facts.awaited.length > 0) void load(name);
  else loader.load(name);
}

/** In a frame these would lead to an empty page. Each listens last, so that the student's code has had its say. */
function stayOnThePage(): void {
  const unlessPrevented = (type: string, listener: (event: Event) => void): void => {
    const last = (event: Event): void => (event.defaultPrevented ? undefined : listener(event));
    const listenLast = (): void => {
      removeEventListener(type, last);
      addEventListener(type, last);
    };
    addEventListener(type, listenLast, true);
  };
  unlessPrevented("submit", (event) => {
    if ((event.target as HTMLFormElement).method === "dialog") return;
    event.preventDefault();
    notify(
      "The form was sent, so a browser would now load the page afresh. To stay, call event.preventDefault().",
    );
  });
  unlessPrevented("click", (event) => {
    const address = (event.target as Element).closest?.("a[href]")?.getAttribute("href");
    if (typeof address !== "string" || /^(javascript|blob|data):/i.test(address)) return;
    event.preventDefault();
    if (address.startsWith("#")) location.href = `${location.href.replace(/#.*/, "")}${address}`;
    else notify(`This link leads to ${address}. Only ${facts.entry} is shown here.`);
  });
}

Object.assign(facts, { modules, load, start });
Object.assign(window, { [COUNT_ROUND]: countRound });
addStorage();
showErrors(facts.stretches);
showMedia(facts);
stayOnThePage();
facts.notices.forEach(notify);
// The student's code may count the page's scripts, or take its first child.
document.querySelectorAll("script").forEach((script) => script.remove());
