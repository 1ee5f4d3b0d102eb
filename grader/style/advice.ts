// The stock rules' messages, in words for a beginner. Our own rules speak that way already.
type Advice = (name: string, message: string) => string;

const unused: Advice = (name) => `"${name}" is never used. Remove it, or use it.`;

const ADVICE: Record<string, Advice> = {
  "@typescript-eslint/naming-convention": (name, message) =>
    message.endsWith(": PascalCase")
      ? `Write the name "${name}" LikeThis: classes and types start with a capital.`
      : `Write the name "${name}" likeThis${message.includes("UPPER_CASE") ? ", or LIKE_THIS if it is a constant" : ""}.`,
  "@typescript-eslint/no-unused-vars": unused,
  "@typescript-eslint/no-unused-private-class-members": unused,
  "@typescript-eslint/no-unused-expressions": () =>
    "This line works out a value and throws it away. Did you mean to assign it, return it, or call it with ()?",
  "@typescript-eslint/no-unnecessary-boolean-literal-compare": () =>
    "This is true or false already, so it needs no comparing with true or false.",
  "@typescript-eslint/explicit-member-accessibility": (_name, message) =>
    `Say whether ${/(\S+)\.$/.exec(message)?.[1]} is public or private.`,
  "no-useless-assignment": (name) =>
    `The value given to ${name ? `"${name}"` : "this variable"} here is never read. Leave this assignment out.`,
  "no-console": () =>
    "This console.log is left over from finding a bug. Delete it before you hand in.",
  "no-debugger": () => "This is left over from finding a bug. Delete it before you hand in.",
  "no-unreachable": () =>
    "This code can never run, because of a return or throw above it. Remove it.",
  "no-dupe-else-if": () => "This branch can never run: an earlier branch tests the same thing.",
  "no-empty": () => "This block is empty. Remove it, with the test that leads to it.",
  "no-useless-return": () => "The method ends here anyway, so this return can go.",
  "no-constant-condition": () =>
    "This condition is always the same, so it decides nothing. If it is meant to compare, that is ===, not =.",
  "@stylistic/space-infix-ops": (name) => `Put a space on each side of ${name}.`,
  "@stylistic/keyword-spacing": (name, message) =>
    `Put a space ${message.includes("before") ? "before" : "after"} "${name}".`,
  "@stylistic/space-before-blocks": () => "Put a space before the {.",
  "@stylistic/lines-between-class-members": () => "Leave an empty line between methods.",
  "@stylistic/max-statements-per-line": () => "Give each statement a line of its own.",
};

export function adviceFor(rule: string, message: string): string {
  return ADVICE[rule]?.(/['`"](.+?)['`"]/.exec(message)?.[1] ?? "", message) ?? message;
}
