// Repairs for a statement that is right in itself, and runs at the wrong moment.
import ts from "typescript";
import type { Splice } from "../../edits/small-edit";
import { isAssignment, isStep, swapped } from "../../edits/syntax";
import { changedBy } from "./lasting";
import { after, around, before, instead, isLoop, neighbour, nodesIn } from "./proposal";
import type { Proposal } from "./proposal";

/** In statements. */
const FURTHEST_MOVE = 8;

function bodyOf(node: ts.Node | undefined): readonly ts.Statement[] {
  const body =
    node && (isLoop(node) ? node.statement : ts.isIfStatement(node) && node.thenStatement);
  return body && ts.isBlock(body) ? body.statements : [];
}

/** Into or out of the loop or the `if` beside it, and past the lines of its own block. */
function moves(node: ts.ExpressionStatement, { statements, parent }: ts.Block): Splice[][] {
  const text = `;${node.getText()};`;
  const [index, next] = [statements.indexOf(node), neighbour(node, 1)];
  const end = statements.findLastIndex((each) => !ts.isReturnStatement(each));
  const isInner = (isLoop(parent) || ts.isIfStatement(parent)) && ts.isBlock(parent.parent);
  const [first, last] = [bodyOf(next).at(0), bodyOf(neighbour(node, -1)).at(-1)];
  const targets = [
    isInner && index === statements.length - 1 && after(parent, text),
    isInner && index === 0 && index < end && before(parent, text),
    first && before(first, text),
    last && after(last, text),
    // Other edits swap it with its neighbour.
    (end - index > 1 || (next && isLoop(next))) && after(statements[end], text),
  ];
  return targets.flatMap((target) => (target ? [[instead(node, ";"), target]] : []));
}

/** A change that is made before the check which may refuse it. */
function undoes(node: ts.ExpressionStatement, { statements }: ts.Block): Splice[][] {
  const changed =
    (isAssignment(node.expression) || isStep(node.expression)) && changedBy(node.expression);
  const refusal = statements
    .slice(statements.indexOf(node))
    .filter(ts.isIfStatement)
    .find(({ thenStatement }) => /^\{?\s*(return|throw)\b/.test(thenStatement.getText()));
  if (!changed || ts.isIdentifier(changed) || !refusal) return [];
  const name = changed.getText();
  return [
    [
      before(node, `const __before = ${name};`),
      ...around(refusal.thenStatement, `{ ${name} = __before;`, "}"),
    ],
  ];
}

/** A value that is read before the call which changes it. */
function readsLater(node: ts.VariableStatement): Splice[][] {
  const names = node.declarationList.declarations.flatMap(
    ({ name }) => name.getText().match(/[\w$]+/g) ?? [],
  );
  const uses = (other: ts.Node): boolean =>
    nodesIn(other, ts.isIdentifier).some(({ text }) => names.includes(text));
  const isLive = (other: ts.Node): boolean => /\bthis\.|(?<!Math)\.\w+\(/.test(other.getText());
  const next = neighbour(node, 1);
  if (!next || !isLive(node) || uses(next)) return [];
  const { statements } = node.parent as ts.Block;
  const from = statements.indexOf(next);
  const later = statements.slice(from, from + FURTHEST_MOVE);
  const firstUse = later.findIndex(uses);
  const last = later[(firstUse < 0 ? later.length : firstUse) - 1];
  if (last !== next) return [[instead(node, ";"), after(last, `;${node.getText()}`)]];
  return ts.isVariableStatement(next) && isLive(next) ? [swapped(node, next)] : [];
}

/** A loop that goes through its items the wrong way round. */
function reversed(node: ts.Statement): Splice[][] {
  if (ts.isForOfStatement(node)) return [around(node.expression, "[...", "].reverse()")];
  if (!ts.isForStatement(node)) return [];
  const head = node.getText().slice(0, node.statement.pos - node.getStart());
  const counting = /^for \(let (\w+) = ([^;]+); (\1 [<>][^;]+); ([^;]+)\)$/.exec(head);
  if (!counting) return [];
  const [, name, start, condition, step] = counting;
  const rounds = `(() => { const __all = []; for (let ${name} = ${start}; ${condition}; ${step}) __all.unshift(${name}); return __all; })()`;
  return [[{ at: node.getStart(), length: head.length, text: `for (let ${name} of ${rounds})` }]];
}

/** A list or a map that should last, and is made anew by each call of an inner function. */
function hoisted(node: ts.VariableStatement, { parent }: ts.Block): Splice[][] {
  const outer = ts.isFunctionLike(parent) && ts.findAncestor(parent, ts.isStatement);
  const isFresh = /^\w+ [\w$]+ = (new \w+\(\)|\[\]|\{\}|0|false);$/.test(node.getText());
  return outer && isFresh && ts.isBlock(outer.parent)
    ? [[instead(node, ";"), before(outer, node.getText())]]
    : [];
}

export function misplacedAt(node: ts.Node): Proposal[] {
  const block = node.parent;
  if (!ts.isStatement(node) || !ts.isBlock(block)) return [];
  const as = (kind: Proposal["kind"], all: Splice[][]): Proposal[] =>
    all.filter(({ length }) => length > 0).map((splices) => ({ kind, splices }));
  if (ts.isVariableStatement(node))
    return as("early", [...readsLater(node), ...hoisted(node, block)]);
  if (!ts.isExpressionStatement(node)) return as("order", reversed(node));
  if (node.getText().startsWith("super(")) return [];
  return [...as("early", undoes(node, block)), ...as("moved", moves(node, block))];
}
