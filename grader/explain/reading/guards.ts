// Repairs that put in a first line by which a function leaves early.
import ts from "typescript";
import { before, remembered } from "./proposal";
import type { Proposal } from "./proposal";

const MOST_CONDITIONS = 2;

const RESULTS_FOR_NOTHING = ["0", "null", '""', "undefined"];

/** What other methods of its class ask, or else whether a field still has the word that it began with. */
const conditionsIn = remembered((owner): string[] => {
  const text = owner.getText();
  const asked = [...text.matchAll(/\bthis\.\w+ [=!]== [\w."]+/g)].map(([each]) =>
    each.replace("!==", "==="),
  );
  const starts = [...text.matchAll(/^\s*(?:this\.)?(\w+) = ("\w+");/gm)].map(
    ([, name, word]) => `this.${name} === ${word}`,
  );
  return [...new Set([...asked, ...starts])].slice(0, MOST_CONDITIONS);
});

function forState(first: ts.Statement, owner: ts.Node): Proposal[] {
  return conditionsIn(owner)
    .flatMap((condition) => [`if (!(${condition})) return;`, `if (${condition}) return;`])
    .map((guard) => ({ kind: "step", splices: [before(first, guard)] }));
}

function forNothing(first: ts.Statement, routine: ts.SignatureDeclaration): Proposal[] {
  const name = routine.parameters.at(0)?.name;
  if (!name || !ts.isIdentifier(name) || /length === 0|=== ""/.test(routine.getText())) return [];
  return RESULTS_FOR_NOTHING.map((result) => ({
    kind: "empty",
    splices: [before(first, `if (${name.text}?.length === 0) return ${result};`)],
  }));
}

export function guardsAt(node: ts.Node): Proposal[] {
  const block = node.parent;
  if (!ts.isBlock(block) || block.statements[0] !== node || !ts.isFunctionLike(block.parent))
    return [];
  const [first, routine] = [block.statements[0], block.parent];
  return [
    ...(ts.isMethodDeclaration(routine) ? forState(first, routine.parent) : []),
    ...forNothing(first, routine),
  ];
}
