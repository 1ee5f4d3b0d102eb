// Jsdom compiles each selector anew for each document, and one `getByRole` meets hundreds: those of the roles,
// and those of a browser's own style sheet. Nearly all are settled by an element's tag and the names of its attributes.
import { HTML, hooks, implSymbol, isNode } from "./jsdom-parts";
import type { InnerElement } from "./jsdom-parts";

/** What one selector of a list asks of the element itself. */
interface Demand {
  tag?: string;
  attributes: string[];
  /** Whether it asks nothing else. */
  isAll: boolean;
}

const NAME = "[a-z][a-z\\d-]*";
const ATTRIBUTE = `\\[${NAME}(="[\\w -]*")?\\]`;
/** Such as `input[type="text"]:not([list])`, which is sure to be valid. */
const SIMPLE = new RegExp(`^(?!$)(${NAME})?(${ATTRIBUTE}|:not\\(${ATTRIBUTE}\\))*$`);
const BARE = new RegExp(`^(?!$)(${NAME})?(\\[${NAME}\\])*$`);

const known = new Map<string, Demand[]>();

function demandOf(selector: string): Demand {
  const bare = selector.replace(/\([^]*\)/g, "").replace(/\[\s*([\w-]+)[^\]]*\]/g, "[$1]");
  const last = bare.split(/[\s>+~]+/).at(-1) as string;
  const named = [...last.matchAll(/\[([\w-]+)\]|[.#]/g)];
  return {
    tag: /^[a-z][\w-]*/i.exec(last)?.[0].toLowerCase(),
    attributes: named.map(([mark, name]) => name ?? (mark === "." ? "class" : "id")),
    isAll: BARE.test(selector),
  };
}

function demandsOf(list: string): Demand[] {
  // A comma may also stand inside brackets. Such a list is left to jsdom, as is one with escapes or namespaces.
  const isPlain = !/[\\|]|[([].*[)\]]/s.test(
    list.replace(/\[[^[\],\\|()]*\]/g, "").replace(/\([^(),]*\)/g, ""),
  );
  const demands =
    known.get(list) ??
    (isPlain
      ? list.split(",").map((each) => demandOf(each.trim()))
      : [{ attributes: [], isAll: false }]);
  known.set(list, demands);
  return demands;
}

/** @returns undefined if jsdom must decide */
function quickMatch(list: string | undefined, element: InnerElement): boolean | undefined {
  if (list === undefined || element.namespaceURI !== HTML) return undefined;
  let answer: false | undefined = false;
  for (const { tag, attributes, isAll } of known.get(list) ?? demandsOf(list)) {
    if (tag !== undefined && tag !== element.localName) continue;
    if (!attributes.every((name) => element.hasAttribute(name))) continue;
    if (isAll) return true;
    answer = undefined;
  }
  return answer;
}

export function shortcutStyles(): void {
  const byKind = new Map<string, { cssRules: CSSRule[] }>();
  hooks.quickMatch = quickMatch;
  hooks.rulesFor = (sheet, element): { cssRules: CSSRule[] } => {
    const kind = `${element.namespaceURI} ${element.localName} ${element.getAttributeNames().join(" ")}`;
    const name = element.localName.toLowerCase();
    const mayApply = ({ selectorText }: Partial<CSSStyleRule>): boolean =>
      quickMatch(selectorText, element) ??
      demandsOf(selectorText ?? "").some(({ tag = name }) => tag === name);
    const rules = byKind.get(kind) ?? { cssRules: [...sheet.cssRules].filter(mayApply) };
    byKind.set(kind, rules);
    return rules;
  };
}

export function shortcutMatches({ prototype }: typeof Element): void {
  const original = Reflect.get(prototype, "matches");
  const simple = new Map<unknown, boolean>();
  const matches = function (this: Element, ...args: [string]): boolean {
    const [list] = args;
    if (!simple.has(list))
      simple.set(
        list,
        typeof list === "string" && list.split(",").every((each) => SIMPLE.test(each.trim())),
      );
    const inner =
      simple.get(list) && isNode(this) && (Reflect.get(this, implSymbol) as InnerElement);
    return (inner ? quickMatch(list, inner) : undefined) ?? Reflect.apply(original, this, args);
  };
  Object.assign(prototype, { matches });
}
