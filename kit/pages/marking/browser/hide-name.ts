import type { ListedStudent } from "../protocol";

export const HIDDEN = "▒▒▒";

/** Takes out what is known to name the student. A name can still stand elsewhere, as in a picture. */
export function hideName(root: HTMLElement, { id, name, members }: ListedStudent): void {
  const names = [name, ...members.map((member) => member.name)].join(" ");
  const words = [id, ...names.split(/[^\p{L}\p{N}]+/u)].filter((word) =>
    /^[\p{L}\p{N}]{3,}$/u.test(word),
  );
  const naming = new RegExp(
    `(?<=(@author|\\b(author|name|by):) ).+|(?<![\\p{L}\\p{N}])(${words.join("|") || HIDDEN})(?![\\p{L}\\p{N}])`,
    "giu",
  );
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const isCode = text.parentElement?.matches(".line, .keyword");
    const isMarkers = text.parentElement?.closest(".remark");
    if (!isCode && !isMarkers) text.data = text.data.replace(naming, HIDDEN);
  }
}
