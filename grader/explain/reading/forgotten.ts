// Repairs that use what the student has written and then forgotten: a method that nothing calls, or a field that never changes.
import ts from "typescript";
import { grouped } from "../../base/lists";
import { changesIn } from "./lasting";
import type { Program } from "./program";
import { before, nodesIn, remembered } from "./proposal";
import type { Proposal } from "./proposal";

/** Of calls, and of changes, in one block. */
const MOST_TRIED = 3;

const namesIn = remembered(
  (whole) => new Set(nodesIn(whole, ts.isIdentifier).map(({ text }) => text)),
);

/** By the name after the dot. */
const accessesIn = remembered((whole) =>
  grouped(nodesIn(whole, ts.isPropertyAccessExpression), ({ name }) => name.text),
);

/** On each object here that seems to have the method. */
function forgottenCalls(routine: ts.Node, owner: ts.Node, program: Program): string[] {
  const names = namesIn(routine);
  const possible = program.uncalled.filter(
    (method) => method.owner !== owner && method.parameters.every((name) => names.has(name)),
  );
  const calls = possible.slice(0, 2 * MOST_TRIED).flatMap(({ name, parameters, siblings }) =>
    siblings
      .flatMap((sibling) => accessesIn(owner).get(sibling)?.[0].expression.getText() ?? [])
      .filter((object) => /^this\.[#\w$]+$/.test(object) || names.has(object))
      .map((object) => `${object}.${name}(${parameters.join()});`),
  );
  return [...new Set(calls)].slice(0, MOST_TRIED);
}

/** Of the counts and flags that a class sets at the start, and never again. */
const forgottenChanges = remembered((owner): string[] => {
  const fields = nodesIn(owner, ts.isPropertyDeclaration).filter(({ initializer }) => initializer);
  const sets = [...[...changesIn(owner).values()].flat(), ...fields].map((each) =>
    each.getText().replace(/^this\./, ""),
  );
  const byName = grouped(sets, (text) => /[#\w$]+/.exec(text)?.[0] ?? "");
  const changes = [...byName.values()].flatMap(([first, ...others]) => {
    const [, name, start] = /^([#\w$]+) = (0|true|false);?$/.exec(first) ?? [];
    if (others.length > 0 || !accessesIn(owner).has(name)) return [];
    return start === "0" ? `this.${name}++;` : `this.${name} = !${start};`;
  });
  return changes.slice(0, MOST_TRIED);
});

/** Where in a block the statement belongs is not known, so it is tried once, in the middle. */
export function forgottenAt(node: ts.Node, program: Program): Proposal[] {
  const block = node.parent;
  if (!ts.isBlock(block) || block.statements[Math.floor(block.statements.length / 2)] !== node)
    return [];
  const routine = ts.findAncestor(node, ts.isFunctionLike);
  if (!routine || ts.isConstructorDeclaration(routine)) return [];
  // A function that answers a question should change nothing.
  if (/^(get|is|has)[A-Z]/.test(routine.name?.getText() ?? "")) return [];
  const inClass = ts.findAncestor(node, ts.isClassLike);
  const calls = forgottenCalls(routine, inClass ?? block, program);
  return [...calls, ...(inClass ? forgottenChanges(inClass) : [])].map((text) => ({
    kind: "step",
    splices: [before(node, text)],
  }));
}
