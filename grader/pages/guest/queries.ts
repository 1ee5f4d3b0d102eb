// Testing Library's queries begin with a list such as `*[role~="button"],button,input`.
// Jsdom goes through the page once for each selector in it, and then sorts what it found. Once is enough.
import { HTML, hooks, wrapperSymbol } from "./jsdom-parts";
import type { InnerElement } from "./jsdom-parts";

interface Wanted {
  tags: string[];
  roles: string[];
}

interface Tree {
  treeToArray(root: object): (InnerElement & { nodeType: number })[];
}

const ELEMENT = 1;
const TAG = /^([a-z][a-z\d]*|\*)$/;
const ROLE = /^\*\[role~="([a-z]+)"\]$/;

const known = new Map<string, Wanted | null>();

/** @returns null for a list with any other kind of selector */
function wantedBy(list: string): Wanted | null {
  const selectors = list.split(/, ?/);
  const tags = selectors.filter((each) => TAG.test(each));
  const roles = selectors.flatMap((each) => ROLE.exec(each)?.[1] ?? []);
  return tags.length + roles.length === selectors.length ? { tags, roles } : null;
}

export function shortcutQueries(): void {
  const { domSymbolTree } = require("jsdom/lib/jsdom/living/helpers/internal-constants") as {
    domSymbolTree: Tree;
  };
  hooks.quickSelect = (list, root): unknown[] | undefined => {
    if (!known.has(list)) known.set(list, wantedBy(list));
    const wanted = known.get(list);
    if (!wanted) return undefined;
    const { tags, roles } = wanted;
    const found: unknown[] = [];
    for (const node of domSymbolTree.treeToArray(root)) {
      if (node.nodeType !== ELEMENT || node === root) continue;
      const role = roles.length > 0 ? node.getAttribute("role") : null;
      // Jsdom has rules of its own for foreign elements, and for several roles in one attribute.
      if (node.namespaceURI !== HTML || node.prefix || (role && !TAG.test(role))) return undefined;
      if (tags.includes(node.localName) || tags.includes("*") || (role && roles.includes(role)))
        found.push(Reflect.get(node, wrapperSymbol));
    }
    return found;
  };
}
