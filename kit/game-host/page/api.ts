// "bullseye-kit/game-page": what a game's page imports. This runs in the browser.
export {
  forget,
  openStorage,
  ownFiles,
  recall,
  remember,
  rememberedKeys,
  saveFile,
  whenKept,
} from "./storage";

type Exports = Record<string, unknown>;

interface Bundle {
  settings: object;
  modules: Record<
    string,
    {
      imports: Record<string, string>;
      run(exports: Exports, require: (specifier: string) => Exports, module: object): void;
    }
  >;
}

declare const bullseye: Bundle;

const loaded = new Map<string, { exports: Exports }>();

/** The exports of one of the answer's files, or of given code. */
export function load<Code>(name: string): Code {
  if (!loaded.has(name)) {
    const { imports, run } = bullseye.modules[name] ?? {
      run: (): never => {
        throw new Error(`${name} is missing`);
      },
    };
    const module = { exports: {} };
    loaded.set(name, module);
    run(module.exports, (specifier) => load(imports[specifier] ?? specifier), module);
  }
  return loaded.get(name)?.exports as Code;
}

export function settings<Settings>(): Settings {
  return bullseye.settings as Settings;
}

/** Makes an element. Strings among its children are text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "style">> = {},
  ...children: (Node | string | false | undefined)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** Puts any crash on the page, where a student will see it. */
export function showCrashes(): void {
  const notice = element("div", { className: "crash", role: "alert" });
  addEventListener("error", ({ message }) => {
    notice.textContent = `The game stopped. ${message.replace(/^Uncaught /, "")}`;
    document.body.append(notice);
  });
}
