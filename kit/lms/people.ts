// Comparing the ways in which different systems write one person.
import { oneLine } from "../../grader/base/words";

/** Only the letters and digits, without accents or capitals. */
export function lettersOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether a text, such as "nguyenmai", holds every word of a name or a search, such as "Nguyen, Mai". */
export function holdsEveryWord(text: string, words: string): boolean {
  return words.split(/[\s,]+/).every((word) => lettersOf(text).includes(lettersOf(word)));
}

export function who({ id, name }: { id: string; name: string }): string {
  return oneLine(name && name !== id ? `${name} (${id})` : id);
}
