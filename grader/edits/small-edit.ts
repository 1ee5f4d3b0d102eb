// A small edit as plain data. Nothing here needs the compiler, so any process can apply one.

/** What an edit changes. docs/feedback.md has an example of the commonest. */
export type EditKind =
  /** `<` for `<=` */
  | "bound"
  /** `<` for `>`, `===` for `!==` */
  | "comparison"
  /** `+` for `-`, `=` for `+=`, `++` for `--` */
  | "operator"
  /** `&&` for `||`, or a `!` more or less */
  | "logic"
  /** `a + b * c` for `(a + b) * c` */
  | "brackets"
  /** `a` for `a + b` */
  | "operand"
  /** Two arguments, operands or statements change places. */
  | "order"
  /** Another number, string or truth value. */
  | "constant"
  /** `i + 1` for `i` */
  | "off-by-one"
  /** Another variable. */
  | "name"
  /** `.y` for `.x` */
  | "property"
  /** `Math.ceil` for `Math.floor` */
  | "method"
  /** `x` for `Math.abs(x)` */
  | "unwrap"
  /** `Math.abs(x)` for `x` */
  | "wrap"
  /** A condition that always holds, or never. */
  | "condition"
  /** A statement is dropped. */
  | "statement"
  /** `break` for `continue`, `while` for `if`, or an added `return` */
  | "flow"
  /** `sort()` compares numbers. */
  | "sort"
  /** 0 and "" no longer count as no value. */
  | "truthiness"
  /** A method that is passed on keeps its object. */
  | "binding"
  /** A list or an object is copied instead of shared. */
  | "copy";

export interface Splice {
  /** Where in the source it begins, counted in characters from 0. */
  at: number;
  /** How many characters it replaces. */
  length: number;
  text: string;
}

/** No edit adds or takes a line, so line numbers stay true. */
export interface SmallEdit extends Splice {
  kind: EditKind;
  /** The line on which it begins, counted from 1. */
  line: number;
}

/** @param splices must not overlap. Of two at one place, the earlier comes first. */
export function spliced(source: string, splices: readonly Splice[]): string {
  let [result, copied] = ["", 0];
  for (const { at, length, text } of [...splices].sort((a, b) => a.at - b.at)) {
    result += source.slice(copied, at) + text;
    copied = at + length;
  }
  return result + source.slice(copied);
}
