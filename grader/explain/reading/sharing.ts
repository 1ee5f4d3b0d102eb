// Finds what all the objects of a class share although each changes it, and makes the edit with which each has its own.
import ts from "typescript";
import { grouped } from "../../base/lists";
import { isAssignment, isPlace } from "../../edits/syntax";
import { changesIn } from "./lasting";
import { instead, nodesIn, remembered } from "./proposal";
import type { Proposal } from "./proposal";

/** Whether the class changes what is inside this list or object, or else the variable itself. */
function changes(owner: ts.Node, name: string, how: "inside" | "at all"): boolean {
  const all = changesIn(owner);
  const isInside = (changed: string): boolean =>
    changed.startsWith(`${name}.`) || changed.startsWith(`${name}[`);
  return (
    (all.get(name) ?? []).some((node) => how === "at all" || ts.isCallExpression(node)) ||
    [...all.keys()].some(isInside)
  );
}

const classesIn = remembered((file) => nodesIn(file, ts.isClassLike));

function declarationAtTop(name: ts.Node): ts.VariableDeclaration | undefined {
  return name
    .getSourceFile()
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .find((each) => each.name.getText() === name.getText());
}

/** A field that starts as a list or an object from outside the class. */
function sharedByField(node: ts.Node): Proposal[] {
  const isField = ts.isPropertyDeclaration(node.parent) && node.parent.initializer === node;
  const value = isAssignment(node) ? node.right : isField && node;
  const start = value && ts.isIdentifier(value) && declarationAtTop(value)?.initializer;
  const owner = ts.findAncestor(node, ts.isClassLike);
  if (!value || !start || !owner) return [];
  const field = isAssignment(node)
    ? node.left.getText()
    : `this.${(node.parent as ts.PropertyDeclaration).name.getText()}`;
  return changes(owner, field, "inside")
    ? [{ kind: "shared", splices: [instead(value, start.getText())] }]
    : [];
}

/** If this gives a variable at the top of a file, or a static field, its first value: its name, and that value. */
function startIn(node: ts.Expression): [name: string, value: ts.Node] | undefined {
  const { parent } = node;
  // The compiler may set a static field in a static block, or after its class.
  const block = ts.findAncestor(node, ts.isClassStaticBlockDeclaration);
  if (block && isAssignment(node))
    return [node.left.getText().replace(/^this/, block.parent.name?.text ?? ""), node.right];
  if (isAssignment(node))
    return ts.isSourceFile(parent.parent) ? [node.left.getText(), node.right] : undefined;
  if (ts.isVariableDeclaration(parent) && parent.initializer === node)
    return ts.isSourceFile(parent.parent.parent.parent) ? [parent.name.getText(), node] : undefined;
  if (!ts.isPropertyDeclaration(parent) || parent.initializer !== node) return undefined;
  const isStatic = (ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Static) !== 0;
  return isStatic ? [`${parent.parent.name?.getText()}.${parent.name.getText()}`, node] : undefined;
}

const usesIn = remembered((owner) =>
  grouped(nodesIn(owner, ts.isExpression).filter(isPlace), (use) => use.getText()),
);

/** A variable outside the class, or a static field, that its methods change. It becomes a field of each object. */
function sharedByClass(node: ts.Expression): Proposal[] {
  const [name, value] = startIn(node) ?? [];
  if (!name || !value) return [];
  return classesIn(node.getSourceFile()).flatMap((owner): Proposal[] => {
    if (!changes(owner, name, "at all")) return [];
    const field = { at: owner.members.pos, length: 0, text: ` #own = ${value.getText()};` };
    const uses = (usesIn(owner).get(name) ?? []).map((use) => instead(use, "this.#own"));
    const shorthands = nodesIn(owner, ts.isShorthandPropertyAssignment)
      .filter((each) => each.getText() === name)
      .map((each) => instead(each, `${name}: this.#own`));
    return [{ kind: "shared", splices: [field, ...uses, ...shorthands] }];
  });
}

export function sharingAt(node: ts.Node): Proposal[] {
  return ts.isExpression(node) ? [...sharedByField(node), ...sharedByClass(node)] : [];
}
