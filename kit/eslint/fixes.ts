// The rules see a file with "\n" ending each line. `--fix` edits the file as it is saved.
import type { Rule } from "eslint";
import type { LintMessage } from "../../grader/style";
import type { Answer } from "./answer";

/** A file in another encoding, or with mixed line endings, is not edited, since it would be garbled. */
export function withFixesFor({ typed, text }: Answer, messages: LintMessage[]): LintMessage[] {
  const ending = ["\n", "\r\n"].find(
    (each) => text.replaceAll("\n", each) === typed.replace(/^\uFEFF/, ""),
  );
  if (!ending) return messages.map(({ fix, suggestions, ...message }) => message);
  const saved = (piece: string): string => piece.replaceAll("\n", ending);
  const moved = ({ range: [from, to], text: replacement }: Rule.Fix): Rule.Fix => ({
    range: [saved(text.slice(0, from)).length, saved(text.slice(0, to)).length],
    text: saved(replacement),
  });
  return messages.map((message) => ({
    ...message,
    fix: message.fix && moved(message.fix),
    suggestions: message.suggestions?.map((each) => ({ ...each, fix: moved(each.fix) })),
  }));
}
