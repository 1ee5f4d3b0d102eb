import type { Trace } from "../../../../grader/trace";
import type { ListedStudent } from "../protocol";

export const HIDDEN = "▒▒▒";

function namingOf({ id, name, members }: ListedStudent): RegExp {
  const names = [name, ...members.map((member) => member.name)].join(" ");
  const words = [id, ...names.split(/[^\p{L}\p{N}]+/u)].filter((word) =>
    /^[\p{L}\p{N}]{3,}$/u.test(word),
  );
  return new RegExp(
    `(?<=(@author|\\b(author|name|by):) ).+|(?<![\\p{L}\\p{N}])(${words.join("|") || HIDDEN})(?![\\p{L}\\p{N}])`,
    "giu",
  );
}

/** The same for the code, the values and the printed lines of "Step through it". */
export function traceWithoutName(trace: Trace, student: ListedStudent): Trace {
  const naming = namingOf(student);
  const hidden = (key: string, value: unknown): unknown =>
    typeof value === "string" && key !== "kind" && key !== "file"
      ? value.replace(naming, HIDDEN)
      : value;
  const { files, steps, printed } = trace;
  return { ...trace, ...(JSON.parse(JSON.stringify({ files, steps, printed }), hidden) as object) };
}

/** Takes out what is known to name the student. A name can still stand elsewhere, as in a picture. */
export function hideName(root: HTMLElement, student: ListedStudent): void {
  const naming = namingOf(student);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const isCode = text.parentElement?.matches(".line, .keyword");
    const isMarkers = text.parentElement?.closest(".remark");
    if (!isCode && !isMarkers) text.data = text.data.replace(naming, HIDDEN);
  }
}
