// Repairs that put in a whole statement. Each is made from what the student's own code has elsewhere.
import ts from "typescript";
import { isPlace, methodOf, operatorOf } from "../../edits/syntax";
import { changedBy, changesIn } from "./lasting";
import {
  after,
  before,
  isLoop,
  lastCodeIn,
  loopAround,
  neighbour,
  nodesIn,
  remembered,
} from "./proposal";
import type { Proposal } from "./proposal";

const MOVES_CANVAS = /^([\w$.]+)\.(save|translate|rotate|scale)\(/;

const MOST_RESETS = 3;

/** A function's variables that begin with a plain value. */
const startsIn = remembered((routine) =>
  nodesIn(routine, ts.isVariableDeclaration)
    .map(({ name, initializer, end }) => ({
      name: name.getText(),
      start: initializer?.getText() ?? "",
      end,
    }))
    .filter(({ start }) => /^(\d+|""|''|\[\]|true|false)$/.test(start)),
);

/** The step would stand straight after this statement. */
function stepAfter(node: ts.Statement, text: string): Proposal {
  const next = neighbour(node, 1);
  return {
    kind: "step",
    splices: [after(node, `;${text}`)],
    blames: next?.getStart() ?? lastCodeIn(node),
  };
}

/** A canvas that is moved, and never put back. */
function restores(node: ts.Statement, block: ts.Block): Proposal[] {
  const moves = (each: ts.Statement): boolean => MOVES_CANVAS.test(each.getText());
  const isFirst = moves(node) && block.statements.find(moves) === node;
  if (!isFirst || block.getText().includes(".restore(")) return [];
  const [, canvas] = MOVES_CANVAS.exec(node.getText()) ?? [];
  const step = stepAfter(block.statements[block.statements.length - 1], `${canvas}.restore();`);
  return [{ ...step, splices: [before(node, `${canvas}.save();`), ...step.splices] }];
}

/** A count that should start again in one branch of a loop, or for each run of an inner loop. */
function resets(node: ts.Statement, block: ts.Block): Proposal[] {
  const loop = loopAround(node);
  const isLast = block.statements.at(-1) === node && ts.isIfStatement(block.parent);
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  if (!loop || !owner || !(isLast || isLoop(node))) return [];
  const grows = (name: string, within: ts.Node): boolean => changesIn(within).has(name);
  const starts = startsIn(owner)
    .filter(({ end, name }) => end <= loop.getStart() && grows(name, isLoop(node) ? node : loop))
    .slice(-MOST_RESETS);
  return starts.flatMap(({ name, start }): Proposal[] => {
    const text = `${name} = ${start};`;
    if (isLoop(node)) return [{ kind: "step", splices: [before(node, text)] }];
    return grows(name, block) ? [] : [stepAfter(node, text)];
  });
}

/** @returns the code that adds something else to the same text or list, if this statement adds to one */
function adderIn(node: ts.Node): ((item: string) => string) | undefined {
  if (!ts.isExpressionStatement(node)) return undefined;
  const whole = changedBy(node.expression)?.getText();
  if (operatorOf(node.expression) === "+=") return (item) => `${whole} += ${item};`;
  return methodOf(node.expression) === "push"
    ? (item): string => `${whole}.push(${item});`
    : undefined;
}

/** A loop adds to its result in one branch. The other items may belong there too, or what is left at the end. */
function leftOut(node: ts.Statement): Proposal[] {
  const loop = loopAround(node);
  if (!loop || !ts.isBlock(loop.parent) || !ts.isIfStatement(node)) return [];
  const adding = nodesIn(node, ts.isExpressionStatement).find(adderIn);
  if (!adding) return [];
  const atEnd = stepAfter(loop, adding.getText());
  // The loop's counter must outlive it.
  const counter = /^for \((?=let )/.exec(loop.getText())?.[0].length;
  if (counter)
    atEnd.splices.push({ at: loop.getStart() + counter, length: "let".length, text: "var" });
  const item = nodesIn(node.expression, ts.isExpression).find(
    (each) => isPlace(each) && !ts.isPropertyAccessExpression(each),
  );
  if (node.elseStatement || !item) return [atEnd];
  const otherwise = after(node, ` else ${adderIn(adding)?.(item.getText())}`);
  return [atEnd, { kind: "step", splices: [otherwise], blames: lastCodeIn(node) }];
}

export function missingStepsAt(node: ts.Node): Proposal[] {
  const block = node.parent;
  if (!ts.isStatement(node) || !ts.isBlock(block)) return [];
  return [...restores(node, block), ...resets(node, block), ...leftOut(node)];
}
