// The stock rule needs one fixed width and has views on continued lines. Here any width will do, if the file keeps to it.
import type { TSESTree } from "@typescript-eslint/utils";
import { commonest } from "../../base/lists";
import { counted } from "../../base/words";
import { defineRule } from "./rule";

interface Block {
  /** The indentations that the block's opening may be said to have. */
  bases: string[];
  items: TSESTree.Node[];
  closing?: TSESTree.Token;
  mayBeFlush: boolean;
}

function described(unit: string): string {
  return unit === "\t" ? "one tab" : counted(unit.length, "space");
}

export const indentation = defineRule(
  "The inside of every block is indented by the same step",
  (report, source) => {
    const blocks: Block[] = [];
    const indentOf = (line: number): string => /^[ \t]*/.exec(source.lines[line - 1])?.[0] ?? "";
    const startsLine = ({ loc }: TSESTree.Node | TSESTree.Token): boolean =>
      source.lines[loc.start.line - 1].slice(0, loc.start.column).trim() === "";
    const add = (
      owners: (TSESTree.Node | TSESTree.Token | null)[],
      items: TSESTree.Node[],
      closing?: TSESTree.Token | null,
      mayBeFlush: boolean = false,
    ): void => {
      const bases = owners.flatMap((owner) => (owner ? [indentOf(owner.loc.start.line)] : []));
      blocks.push({
        bases,
        items: items.filter(startsLine),
        closing: closing && startsLine(closing) ? closing : undefined,
        mayBeFlush,
      });
    };
    const addBraceless = (
      owner: TSESTree.Node | TSESTree.Token | null,
      body: TSESTree.Statement,
    ): void => {
      if (body.type !== "BlockStatement") add([owner], [body]);
    };
    const stepOf = (item: TSESTree.Node, base: string): string | undefined => {
      const indent = indentOf(item.loc.start.line);
      return indent.startsWith(base) ? indent.slice(base.length) : undefined;
    };
    return {
      "BlockStatement, ClassBody, TSInterfaceBody"(node: TSESTree.BlockStatement): void {
        add(
          [node.parent.type === "BlockStatement" ? node : node.parent, node],
          node.body,
          source.getLastToken(node),
        );
      },
      "SwitchStatement": (node): void => add([node], node.cases, source.getLastToken(node), true),
      "SwitchCase": (node): void =>
        add(
          [node],
          node.consequent.filter((item) => item.type !== "BlockStatement"),
        ),
      "ForStatement, ForOfStatement, ForInStatement, WhileStatement": (
        node: TSESTree.WhileStatement,
      ): void => addBraceless(node, node.body),
      "IfStatement"(node): void {
        addBraceless(node, node.consequent);
        if (node.alternate && node.alternate.type !== "IfStatement")
          addBraceless(source.getTokenBefore(node.alternate), node.alternate);
      },
      "Program:exit"(program): void {
        const steps = blocks.flatMap(({ bases, items }) =>
          items.map((item) => stepOf(item, bases[0]) ?? ""),
        );
        const unit = commonest(steps.filter((step) => /^( {2,8}|\t)$/.test(step))) ?? "  ";
        const indented = program.body.find((item) => startsLine(item) && item.loc.start.column > 0);
        if (indented)
          report(indented, "This line is inside no block, so it starts at the left margin.");
        for (const { bases, items, closing, mayBeFlush } of blocks) {
          // One finding for a block is enough to send the eye there.
          const stray = items.find(
            (item) =>
              !bases.some(
                (base) => stepOf(item, base) === unit || (mayBeFlush && stepOf(item, base) === ""),
              ),
          );
          if (stray)
            report(
              stray,
              `Indent this line by ${described(unit)} more than the line that opens its block.`,
            );
          else if (closing && !bases.includes(indentOf(closing.loc.start.line)))
            report(closing, "Line this } up with the line that opens its block.");
        }
      },
    };
  },
);
